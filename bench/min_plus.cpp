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
double least_seconds(Work work) {
  double least = 1e9;
  for (int run = 0; run < 7; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    least = std::min(least, took.count());
  }
  return least;
}

double product_rate(const Kernel& kernel) {
  constexpr std::size_t size = 2000;
  upsolve::ZeroedArray<std::uint32_t> table(size * size);
  std::fill_n(table.data(), table.size(), 1);
  Detours detours({table.data(), size}, kernel);
  return size * (size - 1) / 2.0 * size / least_seconds([&] {
           for (std::size_t first = 0; first < size; first += Detours::strip_columns) {
             detours.compute(first);
           }
         });
}

// Twelve independent pairs, with no load: as fast as the core can issue them.
#define UPSOLVE_PAIRS(R)                                                                     \
  ".irp i,0,1,2,3,4,5,6,7,8,9,10,11\n vpaddd %%" R "14, %%" R "13, %%" R "12\n vpminud %%" R \
  "12, %%" R "\\i, %%" R "\\i\n.endr"
#define UPSOLVE_USED                                                                       \
  "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", \
      "xmm11", "xmm12"

double peak_rate(bool wide) {
  constexpr int rounds = 20'000'000;
  return 12.0 * rounds * (wide ? 16 : 8) / least_seconds([&] {
           for (int round = 0; wide && round < rounds; ++round) {
             asm volatile(UPSOLVE_PAIRS("zmm") : : : UPSOLVE_USED);
           }
           for (int round = 0; !wide && round < rounds; ++round) {
             asm volatile(UPSOLVE_PAIRS("ymm") : : : UPSOLVE_USED);
           }
           asm volatile("vzeroupper");
         });
}

}  // namespace

int main() {
  namespace algo = upsolve::algo;
  for (const Kernel* kernel : {&algo::avx512_kernel, &algo::avx2_kernel, &algo::portable_kernel}) {
    if (!algo::is_supported(*kernel)) continue;
    // SSE2 has no such minimum, so the portable kernel has no peak of this kind.
    const double peak =
        kernel == &algo::portable_kernel ? 0 : peak_rate(kernel == &algo::avx512_kernel);
    std::printf("%s %.0f %.0f\n", kernel->name, product_rate(*kernel), peak);
  }
}
