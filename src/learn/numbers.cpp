// The numbers that are worth trying in place of one.
#include <cmath>

#include "learn/lures.hpp"
#include "sample/style.hpp"

namespace upsolve::learn {
namespace {

/// A pick outside the range is drawn again this often, since clamping would mostly give a bound.
constexpr int most_picks = 4;
constexpr std::uint64_t decimal_base = 10;

struct Number {
  const Lures& lures;
  const format::Input& input;
  Wide unit;  ///< what 1 is in a decimal field
  Wide old;
  Interval range;

  [[nodiscard]] Random& random() const { return lures.random; }
  [[nodiscard]] Wide signed_at_random(Wide value) const {
    return random().one_in(2) ? value : -value;
  }
  /// Half of the time the value itself, and otherwise a neighbour.
  [[nodiscard]] Wide near(Wide value) const {
    return random().one_in(2) ? value : value + signed_at_random(1);
  }
  [[nodiscard]] Wide of_any_magnitude() const {
    const bool is_negative = range.high < 0 || (range.low < 0 && random().one_in(2));
    const Interval side = is_negative ? Interval{-range.high, -range.low} : range;
    const Interval sizes = side.meet({0, INT64_MAX});
    const Wide size = sizes.empty() ? side.low : sample::draw_scale(random(), sizes);
    return is_negative ? -size : size;
  }

  /// Any number of the input, each field as likely as another.
  [[nodiscard]] Wide fellow() const {
    const Id id = random().below(input.columns.size());
    const std::vector<std::int64_t>& numbers = input.columns[id].numbers;
    const bool has_any = lures.description.fields[id].is_number() && !numbers.empty();
    return has_any ? pick_any(numbers, random()) : old;
  }
};

Wide nudged(const Number& it) {
  const Wide step = it.random().one_in(2) ? 1 : it.random().between(2, 8);
  return it.old + it.signed_at_random(step);
}

Wide stepped(const Number& it) {
  const Interval steps{1, std::max<Wide>(1, sample::any_int64.clamp(format::magnitude(it.old)))};
  const Wide step = sample::draw_scale(it.random(), steps);
  return it.old + it.signed_at_random(step);
}

Wide at_a_bound(const Number& it) {
  const Wide inward = it.random().one_in(2) ? 0 : it.random().between(1, 3);
  if (it.range.low < 0 && it.range.high > 0 && it.random().one_in(3))
    return it.signed_at_random(inward);
  return it.random().one_in(2) ? it.range.low + inward : it.range.high - inward;
}

Wide like_a_fellow(const Number& it) {
  const Wide value = it.near(it.fellow());
  return it.range.low < 0 && it.random().one_in(4) ? -value : value;
}

Wide from_two_fellows(const Number& it) {
  const Wide first = it.fellow();
  const Wide second = it.fellow();
  const Wide results[] = {first + second, first - second, first * second, (first + second) / 2,
                          second == 0 ? first : first / second};
  return it.near(results[it.random().below(std::size(results))]);
}

Wide scaled(const Number& it) {
  const Wide factor = it.random().one_in(2) ? 2 : it.random().between(3, 12);
  const Wide value = it.random().one_in(2) ? it.old : it.fellow();
  return it.near(it.random().one_in(3) ? value / factor : value * factor);
}

Wide from_the_source(const Number& it) {
  if (it.lures.constants.numbers.empty()) return it.of_any_magnitude();
  const Wide constant =
      sample::any_int64.clamp(pick_any(it.lures.constants.numbers, it.random()) * it.unit);
  const Wide fellow = it.fellow();
  const Interval factors{1, std::max<Wide>(1, it.range.high / constant)};
  const Wide uses[] = {constant,
                       constant,
                       constant,
                       -constant,
                       constant - fellow,
                       fellow + constant,
                       constant * it.random().between(2, 9),
                       constant * sample::draw_scale(it.random(), factors)};
  return it.near(uses[it.random().below(std::size(uses))]);
}

Wide uniform(const Number& it) { return sample::draw_uniform(it.random(), it.range); }

Wide at_any_scale(const Number& it) { return it.of_any_magnitude(); }

/// A power of two or ten, or a square: where rounding and the count of digits change.
Wide round_number(const Number& it) {
  const Wide about = it.random().one_in(2) ? it.of_any_magnitude() : uniform(it);
  const Wide size = format::magnitude(about);
  Wide round = 1;
  if (it.random().one_in(3)) {
    round = static_cast<std::int64_t>(std::sqrt(static_cast<double>(size)));
    round *= round;
  } else {
    const Wide base = it.random().one_in(2) ? 2 : decimal_base;
    while (round * base <= size) round *= base;
  }
  return it.near(about < 0 ? -round : round);
}

Wide with_another_digit(const Number& it) {
  const Wide base = it.random().one_in(2) ? 2 : decimal_base;
  const Wide size = format::magnitude(it.old);
  std::uint64_t digits = 1;
  for (Wide rest = size; rest > 0; rest /= base) ++digits;
  Wide place = 1;
  for (std::uint64_t left = it.random().below(digits); left > 0; --left) place *= base;
  const Wide digit = it.random().below(static_cast<std::uint64_t>(base));
  const Wide changed = size + (digit - size / place % base) * place;
  return it.old < 0 ? -changed : changed;
}

/// Closes the gap if the comparison follows this number, also by a small factor or by a fellow.
Wide across_the_gap(const Number& it) {
  const Wide gap = it.lures.gap;
  const Wide fellow = std::max<Wide>(1, format::magnitude(it.fellow()));
  const Wide steps[] = {gap,          gap,
                        gap,          gap / it.random().between(2, 4),
                        gap / fellow, gap / std::max<Wide>(1, 2 * format::magnitude(it.old))};
  const Wide step = steps[it.random().below(std::size(steps))];
  return it.old + it.signed_at_random(std::max<Wide>(1, step));
}

using NumberWay = Wide (*)(const Number&);

constexpr Weighted<NumberWay> number_ways[] = {
    {4, nudged},           {2, stepped},      {2, at_a_bound},        {4, like_a_fellow},
    {2, from_two_fellows}, {2, scaled},       {4, from_the_source},   {1, uniform},
    {2, at_any_scale},     {2, round_number}, {1, with_another_digit}};

}  // namespace

std::int64_t another_number(const Lures& lures, const format::Input& input, Id field, Wide old,
                            Interval range) {
  const Wide unit = format::power_of_ten(lures.description.fields[field].places);
  const Number number{lures, input, unit, old, range};
  Wide value = old;
  for (int pick = 0; pick < most_picks && (value == old || !range.holds(value)); ++pick) {
    const bool aims = lures.gap != 0 && lures.random.one_in(2);
    value = aims ? across_the_gap(number) : pick_way(number_ways, lures.random)(number);
  }
  return format::narrow(range.clamp(value));
}

}  // namespace upsolve::learn
