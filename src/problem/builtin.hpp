#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "picture/picture.hpp"
#include "problem/hooks.hpp"

namespace upsolve::problem {

enum class Site { baekjoon, atcoder };

/// One folder of `problems/`, which defines `const Builtin& upsolve::NAME::definition()`.
struct Builtin {
  std::string_view name;
  std::string_view title;
  Site site;
  double time_limit_seconds;
  int memory_limit_mb;
  /// Null where the description says it all.
  Hooks (*hooks)() = nullptr;
};

/// Every problem folder, in order of name. The build writes this function.
[[nodiscard]] const std::vector<const Builtin*>& builtins();

/// The problem with that name, judge's id or URL, or null.
[[nodiscard]] const Builtin* find_builtin(std::string_view name);

/// find_builtin, or else a UsageError that suggests the nearest name.
[[nodiscard]] const Builtin& require_builtin(std::string_view name);

// Each of these takes a whole input, throws InputError if it is bad, and is safe on any thread.

/// What the contest's judge expects, with its final line end.
[[nodiscard]] std::string answer(const Builtin& builtin, std::string_view input);

/// A few lines that say why the answer is right.
[[nodiscard]] std::string explain(const Builtin& builtin, std::string_view input);

/// Why `output` is not a right answer, or nothing if it is one.
[[nodiscard]] std::optional<std::string> check(const Builtin& builtin, std::string_view input,
                                               std::string_view output);

/// The input and its answer as a figure.
[[nodiscard]] picture::Picture draw(const Builtin& builtin, std::string_view input);

}  // namespace upsolve::problem
