#include "algo/kernel_template.hpp"

namespace upsolve::algo {

constinit const Kernel avx2_kernel = KernelFor<xsimd::avx2>::named("avx2");

}  // namespace upsolve::algo
