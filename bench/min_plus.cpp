// Prints, for each kernel that runs here: its name, and the pairs of an addition and a minimum that
// one core does in a second, first in a whole min-plus product and then on registers alone.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "algo/detours.hpp"

namespace {

using upsolve::algo::Detours;
using upsolve::algo::Kernel;

template <typename Work>
void keep_least(double& least_seconds, Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
  least_seconds = std::min(least_seconds, took.count());
}

// Twelve independent pairs, with no load: as fast as the core can issue them.
#define UPSOLVE_PAIRS(R)                                                                     \
  ".irp i,0,1,2,3,4,5,6,7,8,9,10,11\n vpaddd %%" R "14, %%" R "13, %%" R "12\n vpminud %%" R \
  "12, %%" R "\\i, %%" R "\\i\n.endr"
#define UPSOLVE_USED                                                                       \
  "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", \
      "xmm11", "xmm12"

constexpr int peak_rounds = 400'000;

void run_at_peak(bool wide) {
  for (int round = 0; wide && round < peak_rounds; ++round) {
    asm volatile(UPSOLVE_PAIRS("zmm") : : : UPSOLVE_USED);
  }
  for (int round = 0; !wide && round < peak_rounds; ++round) {
    asm volatile(UPSOLVE_PAIRS("ymm") : : : UPSOLVE_USED);
  }
  asm volatile("vzeroupper");
}

/// Both are timed in short turns, and the best of each counts, so that other work on the machine
/// spoils neither. SSE2 has no such minimum, so the portable kernel has no peak of this kind.
void measure(const Kernel& kernel) {
  constexpr std::size_t size = 2000;
  const bool has_peak = &kernel != &upsolve::algo::portable_kernel;
  const bool wide = &kernel == &upsolve::algo::avx512_kernel;
  upsolve::ZeroedArray<std::uint32_t> table(size * size);
  std::fill_n(table.data(), table.size(), 1);
  Detours detours({table.data(), size}, kernel);
  double product_seconds = 0;
  double peak_seconds = 1e9;
  for (std::size_t first = 0; first < size; first += Detours::strip_columns) {
    double strip_seconds = 1e9;
    for (int run = 0; run < (has_peak ? 15 : 3); ++run) {
      keep_least(strip_seconds, [&] { detours.compute(first); });
      if (has_peak) keep_least(peak_seconds, [&] { run_at_peak(wide); });
    }
    product_seconds += strip_seconds;
  }
  std::printf("%s %.0f %.0f\n", kernel.name, size * (size - 1) / 2.0 * size / product_seconds,
              has_peak ? 12.0 * peak_rounds * (wide ? 16 : 8) / peak_seconds : 0);
}

}  // namespace

int main() {
  namespace algo = upsolve::algo;
  for (const Kernel* kernel : {&algo::avx512_kernel, &algo::avx2_kernel, &algo::portable_kernel}) {
    if (algo::is_supported(*kernel)) measure(*kernel);
  }
}
