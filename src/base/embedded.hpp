#pragma once

#include <string_view>
#include <vector>

namespace upsolve {

/// A file of the source tree that the build put inside the binary.
struct EmbeddedFile {
  std::string_view path;  ///< from the project's root
  std::string_view content;
};

/// `runners/`, `assets/`, and each problem's files other than its own C++, in order of path.
[[nodiscard]] const std::vector<EmbeddedFile>& embedded_files();

/// Requires that the file is embedded.
[[nodiscard]] std::string_view embedded_file(std::string_view path);

/// The files below `folder`, which ends in a slash, with paths relative to it.
[[nodiscard]] std::vector<EmbeddedFile> embedded_folder(std::string_view folder);

}  // namespace upsolve
