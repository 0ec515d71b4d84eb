#pragma once

#include <functional>

namespace upsolve::algo {

/// Runs `work` on up to `threads` threads at once, the caller's among them, and on fewer if the
/// system gives no more. So `work` must claim its own tasks. Rethrows the first exception.
void run_on_threads(unsigned threads, const std::function<void()>& work);

/// How many processors this process may use.
[[nodiscard]] unsigned available_threads();

}  // namespace upsolve::algo
