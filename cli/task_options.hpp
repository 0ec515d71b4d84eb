#pragma once

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "judge/task.hpp"

namespace upsolve::cli {

/// The options that define a problem, `--describe` included.
[[nodiscard]] std::vector<Option> task_options();

/// The task that those options and the problem's `@` settings define; an option wins.
[[nodiscard]] judge::Task read_task(const Arguments& arguments,
                                    std::optional<problem::Problem> problem);

}  // namespace upsolve::cli
