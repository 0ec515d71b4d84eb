#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "package/contents.hpp"

namespace upsolve::package {

struct Request {
  judge::Task task;              ///< must have a problem
  std::string description_file;  ///< empty unless the problem came from one
  Kind kind = Kind::oj;
  std::string folder;
  std::optional<std::string> solution;
  std::vector<std::string> wrong;
  std::optional<std::string> statement;
  std::uint64_t seed = 1;
  bool force = false;
};

struct Summary {
  std::size_t samples = 0;
  std::size_t secret = 0;
  std::size_t solutions = 0;
  Notes notes;
};

/// Writes the whole package, or throws an Error and leaves the folder as it was.
[[nodiscard]] Summary export_package(const Request& request);

}  // namespace upsolve::package
