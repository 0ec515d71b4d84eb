#pragma once

#include <string>
#include <vector>

#include "package/contents.hpp"

namespace upsolve::package {

/// The package's files, with paths from its folder.
[[nodiscard]] std::vector<File> lay_out(Contents contents, Kind kind);

/// Every name that such a package can have at its top. The two ICPC kinds share one list, so that
/// one can replace the other.
[[nodiscard]] std::vector<std::string> top_level_names(Kind kind);

}  // namespace upsolve::package
