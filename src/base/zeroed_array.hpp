#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace upsolve::algo {

/// How much of an array will be written. Huge pages make a `dense` one much faster, and would make
/// a `sparse` one much larger.
enum class Use { dense, sparse };

struct ReleaseZeroed {
  void* mapping = nullptr;  ///< null for memory from the heap
  std::size_t mapped_bytes = 0;
  void operator()(void* memory) const;
};

/// Throws std::bad_alloc.
[[nodiscard]] std::unique_ptr<void, ReleaseZeroed> allocate_zeroed(std::size_t bytes, Use use);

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

}  // namespace upsolve::algo
