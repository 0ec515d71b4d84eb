#include "algo/zeroed_array.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace upsolve::algo {

void ReleaseZeroed::operator()(void* memory) const {
  if (mapping == nullptr) {
    std::free(memory);
  } else {
    ::munmap(mapping, mapped_bytes);
  }
}

std::unique_ptr<void, ReleaseZeroed> allocate_zeroed(std::size_t bytes, Use use) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  // From here on, clearing one huge page is quicker than a fault for each small one.
  constexpr std::size_t worth_a_huge_page = std::size_t{320} << 10;
  if (bytes < worth_a_huge_page) {
    void* memory = std::calloc(std::max<std::size_t>(bytes, 1), 1);
    if (memory == nullptr) throw std::bad_alloc();
    return {memory, {}};
  }
  const std::size_t rounded = (bytes + huge_page - 1) / huge_page * huge_page;
  const std::size_t mapped = rounded + huge_page;
  void* mapping =
      ::mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  void* memory = mapping;
  std::size_t space = mapped;
  std::align(huge_page, rounded, memory, space);
  // Only advice: the array works the same where it is not taken.
  ::madvise(memory, rounded, use == Use::dense ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
  return {memory, {mapping, mapped}};
}

}  // namespace upsolve::algo
