#pragma once

#include <mutex>
#include <string_view>
#include <thread>

#include "judge/judge.hpp"

namespace upsolve::cli {

/// Whether standard output is a terminal whose user wants colour.
[[nodiscard]] bool wants_colour();

/// While it lives, keeps one line about the judge's progress on standard error, if that is a
/// terminal.
class ProgressLine {
 public:
  explicit ProgressLine(const judge::Progress& progress);

  /// Writes a result where the line was.
  void print(std::string_view text);

 private:
  void keep_drawing(const std::stop_token& stop, const judge::Progress& progress);

  std::mutex mutex_;
  std::jthread thread_;
};

}  // namespace upsolve::cli
