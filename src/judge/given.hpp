#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/examiner.hpp"

namespace upsolve::judge {

struct TestFile {
  std::string input;
  std::optional<std::string> answer;  ///< the `.out` or `.ans` beside it
};

/// The tests at these paths: files as named, and folders' `*.in` in natural order, subfolders
/// included. Throws UsageError for a path that is missing or holds none.
[[nodiscard]] std::vector<TestFile> list_tests(const std::vector<std::string>& paths);

/// Reads a test, cleaned as a judge would hold it. Throws UsageError.
[[nodiscard]] Case read_test(const TestFile& file);

}  // namespace upsolve::judge
