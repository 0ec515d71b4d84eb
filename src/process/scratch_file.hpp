#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace upsolve::process {

/// A regular file that is written again for each run. Members throw WorkError.
class ScratchFile {
 public:
  /// One in memory, without a name. A program can still `fstat` and `mmap` it.
  ScratchFile();
  explicit ScratchFile(const std::string& path);

  /// Replaces the content, and goes back to the start.
  void assign(std::string_view bytes);

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::string read(std::size_t limit) const;
  [[nodiscard]] int descriptor() const { return file_.get(); }

 private:
  Descriptor file_;
};

}  // namespace upsolve::process
