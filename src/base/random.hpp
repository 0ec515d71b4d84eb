#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace upsolve {

/// Seeded random numbers (SplitMix64) that are the same on every machine, which the standard
/// library's distributions are not. Draw once in a statement: operands have no fixed order.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// One of 0..count-1. Requires count >= 1.
  std::uint64_t below(std::uint64_t count) {
    return static_cast<std::uint64_t>((static_cast<__uint128_t>(next()) * count) >> 64);
  }

  /// One of low..high. Requires low <= high.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    const auto base = static_cast<std::uint64_t>(low);
    const std::uint64_t count = static_cast<std::uint64_t>(high) - base + 1;
    return static_cast<std::int64_t>(base + (count == 0 ? next() : below(count)));
  }

  bool one_in(std::uint64_t count) { return below(count) == 0; }

  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

/// The seed of stream number `stream` under `seed`. Near arguments give unrelated results.
[[nodiscard]] inline std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t stream) {
  return Random(Random(seed).next() ^ stream).next();
}

}  // namespace upsolve
