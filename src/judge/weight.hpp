#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <string_view>

namespace upsolve::judge {

/// The two things that make a brute force slow.
struct Weight {
  static constexpr std::size_t part_count = 4;

  double length = 0;
  double magnitude = 0;
  /// The first line's first numbers, and last the greatest of all others.
  std::array<double, part_count> parts{};

  [[nodiscard]] bool at_least(const Weight& other) const {
    return length >= other.length && magnitude >= other.magnitude;
  }
};

/// The number of tokens, with a word counted by its letters, and the greatest number.
[[nodiscard]] Weight weigh(std::string_view input);

[[nodiscard]] Weight heaviest_of(Weight one, const Weight& other);

/// The parts that were great in every input that its magnitude made slow. Often one number counts
/// the steps, and another may be great at no cost.
class SlowParts {
 public:
  /// False, and no change, if no part of `slow` is above that of `easy`.
  bool narrow(const Weight& slow, const Weight& easy);
  /// From now on, any great number counts.
  void blame_all() { suspects_.reset(); }

  /// As Weight::at_least, by those parts alone where there are any, and `edge` has parts.
  [[nodiscard]] bool reaches(const Weight& weight, const Weight& edge) const;

 private:
  [[nodiscard]] double least_in(const Weight& weight) const;

  std::bitset<Weight::part_count> suspects_ = std::bitset<Weight::part_count>().set();
};

}  // namespace upsolve::judge
