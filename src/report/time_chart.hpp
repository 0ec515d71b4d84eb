#pragma once

#include <optional>

#include "judge/report.hpp"
#include "picture/picture.hpp"

namespace upsolve::report {

/// Time against size, with the limit drawn in. Nothing if no run was timed.
[[nodiscard]] std::optional<picture::Picture> time_chart(const judge::Report& report);

}  // namespace upsolve::report
