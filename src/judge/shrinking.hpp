#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "judge/jury.hpp"

namespace upsolve::judge {

struct Patience {
  double seconds = 0;
  std::uint64_t trials = 0;
};

/// A smaller input for which `holds` is true, shrunk along the description, or else as plain text
/// where a validator can vouch for it, or else not at all. `holds` sees only inputs that both
/// accept. An interrupt ends it with the best so far. Requires a valid input.
[[nodiscard]] problem::Shrunk shrink_valid(Jury& jury, const Task& task, const std::string& input,
                                           Patience patience,
                                           const std::function<bool(const std::string&)>& holds);

}  // namespace upsolve::judge
