#pragma once

#include <vector>

#include "package/contents.hpp"

// Each returns the files of a folder, with the scripts `build` and `run` that ICPC judges look for.
namespace upsolve::package {

/// `run` speaks the protocol that the kind of package uses, whichever the checker speaks.
[[nodiscard]] std::vector<File> wrap_checker(const Checker& checker, Kind kind);

/// `run` exits 42 where the validator exits 0 or 42, and otherwise 43.
[[nodiscard]] std::vector<File> wrap_validator(const Source& validator);

}  // namespace upsolve::package
