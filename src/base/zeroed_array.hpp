// All inline: the installed library uses it, and links nothing from this folder.
#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace upsolve {

/// How much of an array will be written. Huge pages make a `dense` one much faster, and would make
/// a `sparse` one much larger.
enum class Use { dense, sparse };

struct ReleaseZeroed {
  void* mapping = nullptr;  ///< null for memory from the heap
  std::size_t mapped_bytes = 0;

  void operator()(void* memory) const {
    if (mapping == nullptr) {
      std::free(memory);
    } else {
      ::munmap(mapping, mapped_bytes);
    }
  }
};

/// Throws std::bad_alloc.
[[nodiscard]] inline std::unique_ptr<void, ReleaseZeroed> allocate_zeroed(std::size_t bytes,
                                                                          Use use) {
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

/// An array of zeros. A large one takes memory only where it is written.
template <typename Item>
class ZeroedArray {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  explicit ZeroedArray(std::size_t size = 0, Use use = Use::dense)
      : memory_(allocate_zeroed(size * sizeof(Item), use)), size_(size) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Item* data() { return static_cast<Item*>(memory_.get()); }
  [[nodiscard]] const Item* data() const { return static_cast<const Item*>(memory_.get()); }
  [[nodiscard]] std::span<const Item> items() const { return {data(), size_}; }
  Item& operator[](std::size_t index) { return data()[index]; }
  const Item& operator[](std::size_t index) const { return data()[index]; }

 private:
  std::unique_ptr<void, ReleaseZeroed> memory_;
  std::size_t size_;
};

/// The use of an array of `size` items that gets about `writes` scattered writes.
[[nodiscard]] constexpr Use use_of(std::size_t size, std::size_t writes) {
  return writes * 256 >= size ? Use::dense : Use::sparse;
}

}  // namespace upsolve
