#include "sample/style.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "sample/seen.hpp"

namespace upsolve::sample {
namespace {

using Values = std::vector<std::int64_t>;

/// `count` neighbours of `centre` inside `range`.
Interval around(Wide centre, Wide count, Interval range) {
  if (count >= range.width()) return range;
  const Wide low = Interval{range.low, range.high - count + 1}.clamp(centre - count / 2);
  return {low, low + count - 1};
}

/// A magnitude as a value of the range, with either sign where both fit.
Wide signed_within(Random& random, Wide size, Interval range) {
  const bool negative = range.low < 0 && (range.high <= 0 || random.one_in(2));
  return range.clamp(negative ? -size : size);
}

/// Rounded down, by Newton's method from above. Requires a positive number.
std::uint64_t square_root(std::uint64_t number) {
  std::uint64_t root = std::uint64_t{1} << (std::bit_width(number) + 1) / 2;
  while (root > number / root) root = (root + number / root) / 2;
  return root;
}

Wide draw_power(Random& random, Interval range) {
  const auto most = static_cast<std::uint64_t>(std::max(-range.low, range.high));
  const std::uint64_t bits = std::bit_width(most | 1);
  // 32-bit arithmetic and doubles break at these.
  constexpr std::uint64_t edges[] = {15, 16, 30, 31, 31, 32, 32, 53, 62};
  std::uint64_t bit = edges[random.below(std::size(edges))];
  if (bit >= bits || random.one_in(2)) bit = random.below(bits);
  Wide power = Wide{1} << bit;
  if (random.one_in(5)) power = format::power_of_ten(static_cast<int>((bit + 1) * 3 / 10));
  if (random.one_in(4)) {
    // A square root in floating point goes wrong next to a square.
    const Wide roots = square_root(most | 1);
    const Wide root =
        random.one_in(4) ? draw_scale(random, {1, roots}) : draw_uniform(random, {1, roots});
    power = root * root;
  }
  constexpr int offsets[] = {-1, -1, 0, 0, 0, 1};
  power += offsets[random.below(std::size(offsets))];
  return signed_within(random, power, range);
}

/// Every number of digits alike, and now and then the last power or square before it.
Wide draw_middle(Random& random, Interval range) {
  constexpr Wide past_small_inputs = 128;
  constexpr std::uint64_t special_odds = 4;
  const Wide most = narrow(std::max(-range.low, range.high));
  const Wide least =
      std::max(format::magnitude(range.clamp(0)), std::min(past_small_inputs, most / 16));
  // A narrow range far from zero has one magnitude.
  if (2 * least >= most) return draw_uniform(random, range);
  const Wide size = draw_scale(random, {least, most});
  const Wide special = random.one_in(special_odds) ? draw_power(random, {0, most}) : 0;
  const Wide chosen = special >= least ? special : size;
  const bool negative = -chosen >= range.low && (chosen > range.high || random.one_in(2));
  return range.clamp(negative ? -chosen : chosen);
}

Wide draw_wide(const Style& style, Random& random, Interval range) {
  switch (style.palette) {
    case Palette::bounds: {
      const std::uint64_t side = random.below(range.low < 0 && range.high > 0 ? 5 : 4);
      const std::int64_t step = random.one_in(3) ? 1 : 0;
      if (side == 4) return random.between(-1, 1);
      return range.clamp(side < 2 ? range.low + step : range.high - step);
    }
    case Palette::powers:
      return draw_power(random, range);
    case Palette::middle:
      return draw_middle(random, range);
    case Palette::scales: {
      const Interval sizes{format::magnitude(range.clamp(0)),
                           narrow(std::max(-range.low, range.high))};
      return sizes.empty() ? range.low : signed_within(random, draw_scale(random, sizes), range);
    }
    case Palette::few: {
      Random chosen(style.seed + random.below(2 + style.seed % 3));
      return draw_uniform(chosen, range);
    }
    case Palette::congruent: {
      Wide stride = Wide{1} << (8 << style.seed % 3);
      for (const Wide smaller : {65536, 256, 2}) {
        if (2 * stride > range.width()) stride = std::min(stride, smaller);
      }
      const Wide strides = std::min<Wide>(range.width() / stride, 3);
      const Wide start =
          around(0, strides * stride, range).low + random.between(0, narrow(style.width) - 1);
      return range.clamp(start +
                         stride * random.between(0, narrow(std::max<Wide>(strides - 1, 0))));
    }
    case Palette::multiples: {
      Random chosen(style.seed);
      const Wide most = narrow(std::max(-range.low, range.high) / style.width);
      const Wide factor = most < 2 ? 2 : draw_scale(chosen, {2, most});
      const Wide times = random.between(range.holds(0) ? 0 : 1, narrow(style.width));
      return signed_within(random, factor * times, range);
    }
    default:
      return draw_uniform(random, range);
  }
}

bool is_narrow(Palette palette) {
  return palette >= Palette::modest && palette <= Palette::highest;
}

/// The orders that only move values.
void arrange(Order order, Random& random, Values& values) {
  if (order == Order::random || order >= Order::periodic || values.size() < 2) return;
  sort_values(values);
  const std::size_t count = values.size();
  if (order == Order::descending || order == Order::valley) std::ranges::reverse(values);
  if (order == Order::strided) {
    const std::size_t stride =
        count > 65536 ? 65536 : std::min<std::size_t>(std::bit_floor(count - 1), 256);
    for (std::size_t at = 0; at + stride < count; ++at) {
      if ((at & stride) == 0) std::swap(values[at], values[at + stride]);
    }
  } else if (order == Order::rotated) {
    const std::size_t shift = random.one_in(2) ? 1 : random.below(count);
    std::rotate(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(shift), values.end());
  } else if (order == Order::nearly_sorted) {
    for (std::size_t swaps = 1 + random.below(2 + count / 50); swaps > 0; --swaps) {
      const std::size_t first = random.below(count);
      std::swap(values[first], values[random.below(count)]);
    }
  } else if (order == Order::zigzag || order == Order::mountain || order == Order::valley) {
    const Values sorted = values;
    for (std::size_t at = 0; at < count; ++at) {
      const std::size_t outside_in = at % 2 == 0 ? at / 2 : count - 1 - at / 2;
      values[order == Order::zigzag ? at : outside_in] =
          sorted[order == Order::zigzag ? outside_in : at];
    }
  }
}

/// Draws a run of quotients, `different` ones at least, and multiplies them by one of the factors.
template <typename Draw>
Values draw_multiples(Style style, Random& random, Interval range, std::size_t count,
                      Wide different, const Draw& draw) {
  const Interval factors = std::exchange(style.factors, {1, 1});
  Random chosen(style.seed);
  const Interval roomy = factors.meet({1, narrow(style.window(range).width() / (2 * different))});
  const Wide factor = roomy.empty() || chosen.one_in(2) ? factors.low : draw_scale(chosen, roomy);
  const auto below = [&](Wide value) { return value / factor - (value % factor < 0 ? 1 : 0); };
  const Interval quotients{-below(-range.low), below(range.high)};
  if (quotients.width() < different) return draw(style, random, range, count);
  if (style.reach != boundless) style.reach = std::max<Wide>(1, style.reach / factor);
  Values values = draw(style, random, quotients, count);
  for (std::int64_t& value : values) value = narrow(value * factor);
  return values;
}

}  // namespace

void rearrange(Order order, Random& random, Values& values) {
  if (order == Order::random || order == Order::outlier) return random.shuffle(values);
  if (order != Order::periodic) {
    return arrange(order == Order::palindrome ? Order::mountain : order, random, values);
  }
  // Dealt out in turns, as many as the lowest value has copies.
  sort_values(values);
  const Values sorted = values;
  const auto turns =
      static_cast<std::size_t>(values.empty() ? 0 : std::ranges::count(sorted, sorted[0]));
  auto next = values.begin();
  for (std::size_t turn = 0; turn < turns; ++turn) {
    for (std::size_t at = turn; at < sorted.size(); at += turns) *next++ = sorted[at];
  }
}

void sort_values(Values& values) {
  if (std::ranges::is_sorted(values)) return;
  if (values.size() < 256) return std::sort(values.begin(), values.end());
  const auto [least, most] = std::ranges::minmax(values);
  const auto offset = [base = static_cast<std::uint64_t>(least)](std::int64_t value) {
    return static_cast<std::uint64_t>(value) - base;
  };
  Values sorted(values.size());
  for (std::uint64_t shift = 0; shift < std::bit_width(offset(most)); shift += 11) {
    std::vector<std::uint32_t> starts(2049);
    for (const std::int64_t value : values) ++starts[(offset(value) >> shift) % 2048 + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const std::int64_t value : values)
      sorted[starts[(offset(value) >> shift) % 2048]++] = value;
    values.swap(sorted);
  }
}

Interval Style::window(Interval range, Wide count) const {
  if (reach == boundless) return range;
  const Interval near = range.meet({-reach, reach});
  const Wide wanted = near.empty() || reach < 2 * format::magnitude(range.clamp(0)) ? spill + 1 : 1;
  return near.width() >= std::max(count, wanted) ? near : around(0, std::max(count, wanted), range);
}

Interval Style::narrowed(Interval range, Wide count) const {
  range = window(range, count);
  if (!is_narrow(palette)) return range;
  if (palette < Palette::equal) count = std::max(width, count + (count > 1 ? width - 2 : 0));
  if (palette == Palette::modest) return around(0, range.low < 0 ? count | 1 : count, range);
  if (palette == Palette::near_low || palette == Palette::lowest)
    return around(range.low, count, range);
  if (palette == Palette::near_high || palette == Palette::highest) {
    return around(range.high, count, range);
  }
  Random chosen(seed);
  return around(seed % 3 == 0 ? draw_power(chosen, range) : draw_uniform(chosen, range), count,
                range);
}

std::int64_t draw_scale(Random& random, Interval range) {
  const auto bits = [](Wide value) {
    return static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(value)));
  };
  const Wide top = Wide{1} << random.between(bits(range.low), bits(range.high));
  return draw_uniform(random, range.meet({top / 2, top - 1}));
}

std::int64_t draw_value(const Style& style, Random& random, Interval range) {
  return static_cast<std::int64_t>(draw_wide(style, random, style.narrowed(range, 1)));
}

Values draw_values(const Style& style, Random& random, Interval range, std::size_t count) {
  if (style.factors.low > 1) return draw_multiples(style, random, range, count, 1, draw_values);
  Values values(count);
  const Interval part = style.narrowed(range, 1);
  for (std::int64_t& value : values)
    value = static_cast<std::int64_t>(draw_wide(style, random, part));
  if (style.order != Order::strided) arrange(style.order, random, values);
  const std::size_t period = 2 + random.below(style.seed % 2 == 0 ? 2 : count / 2 + 1);
  for (std::size_t at = 0; at < count && style.order >= Order::periodic; ++at) {
    if (style.order == Order::periodic && at >= period) values[at] = values[at - period];
    if (style.order == Order::palindrome) values[count - 1 - at] = values[at];
  }
  if (style.order == Order::outlier && count > 0) {
    const std::size_t places[] = {0, count - 1, random.below(count)};
    const Interval all = style.window(range);
    const Wide room_above = all.high - part.high;
    const Wide room_below = part.low - all.low;
    const bool upward = room_above == room_below ? style.seed % 2 == 0 : room_above > room_below;
    values[places[random.below(3)]] = narrow(upward ? all.high : all.low);
  }
  return values;
}

Values draw_distinct(const Style& style, Random& random, Interval range, std::size_t count) {
  Values values;
  if (count == 0) return values;
  if (style.factors.low > 1)
    return draw_multiples(style, random, range, count, count, draw_distinct);
  const Interval part = style.narrowed(range, static_cast<Wide>(count));
  if (part.width() <= 3 * static_cast<Wide>(count)) {
    values.resize(static_cast<std::size_t>(part.width()));
    for (std::size_t at = 0; at < values.size(); ++at) {
      values[at] = narrow(part.low + static_cast<Wide>(at));
    }
    random.shuffle(values);
    values.resize(count);
  } else {
    Seen seen(count);
    std::size_t repeats = 0;
    for (bool repeated = false; values.size() < count; repeats += repeated ? 1 : 0) {
      const std::int64_t value = repeated || repeats > 200 ? draw_uniform(random, part)
                                                           : narrow(draw_wide(style, random, part));
      repeated = !seen.insert(format::mix_key(0, value));
      if (!repeated) values.push_back(value);
    }
    if (style.palette != Palette::uniform) random.shuffle(values);
  }
  arrange(style.order, random, values);
  return values;
}

}  // namespace upsolve::sample
