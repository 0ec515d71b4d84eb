#include "generate/theme.hpp"

namespace upsolve::generate {
namespace {

/// The first variants at full size. Each row is an extreme of every kind at once, since a
/// description has only some of the kinds.
const Theme extremes[] = {
    {},
    {Palette::highest, Order::ascending, Pattern::first_letter, Shape::path, Labels::in_order,
     Split::one_large, Trade::first, Mix::phases, 0, true},
    {Palette::lowest, Order::descending, Pattern::last_letter, Shape::star, Labels::in_order,
     Split::many_equal, Trade::second, Mix::only_one, 0},
    {Palette::uniform, Order::ascending, Pattern::snake, Shape::path, Labels::flipped,
     Split::one_large, Trade::balanced, Mix::only_one, 1, true},
    {Palette::uniform, Order::descending, Pattern::periodic, Shape::path, Labels::shuffled,
     Split::large_first, Trade::balanced, Mix::turns, 0},
    {Palette::modest, Order::strided, Pattern::mostly_first, Shape::clique, Labels::shuffled,
     Split::one_large, Trade::balanced, Mix::phases, 1},
    {Palette::highest, Order::random, Pattern::odd_end, Shape::caterpillar, Labels::shuffled,
     Split::one_large, Trade::balanced, Mix::only_one, 2},
    {Palette::bounds, Order::zigzag, Pattern::palindrome, Shape::binary, Labels::in_order,
     Split::one_large, Trade::first, Mix::even, 0},
    {Palette::near_high, Order::random, Pattern::fibonacci, Shape::cycle, Labels::reversed,
     Split::uneven, Trade::balanced, Mix::turns, 1, true},
    {Palette::uniform, Order::mountain, Pattern::ascending, Shape::broom, Labels::from_the_top,
     Split::one_large, Trade::second, Mix::mostly_one, 1},
    {Palette::powers, Order::rotated, Pattern::balanced, Shape::islands, Labels::listed_at_random,
     Split::many_equal, Trade::balanced, Mix::mostly_one, 0},
    {Palette::few, Order::random, Pattern::runs, Shape::scattered, Labels::shuffled,
     Split::one_large, Trade::balanced, Mix::only_one, 3},
};

/// Once each trap has had its turn, and in large inputs, one input in so many has one.
constexpr std::uint64_t trap_odds = 3;
/// Small inputs find most faults as they are, so fewer of them have one.
constexpr std::uint64_t small_trap_odds = 5;
/// Where magnitudes are the size, the traps are all that varies them one by one.
constexpr std::uint64_t magnitude_trap_odds = 2;
/// The exhaustive search tries a lone number's small values, so few small inputs need them.
constexpr std::uint64_t small_lone_number_odds = 16;
/// Where magnitudes are the size, a brute force that counts to this is still quick.
constexpr Wide small_focus_reach = 1 << 17;

constexpr Wide longest_of_many_tests = 10;

/// Attempts before this one keep the look that the request asks for, and its trap.
constexpr unsigned first_plain_attempt = 2;
/// Attempts before this one have earlier fields make room for the anchor.
constexpr unsigned first_yielding_attempt = 3;
/// From this attempt on, the size changes too.
constexpr unsigned first_resized_attempt = 6;
/// More than any alphabet has.
constexpr std::size_t all_letters = 256;

/// Small values collide, and collisions are where most wrong answers are. So half the variants have
/// them, spread over the odd and the even ones.
bool has_modest_values(std::uint64_t variant) {
  constexpr bool in_turn[] = {true, false, true, false, true, true, false, true, false, false};
  return in_turn[variant % std::size(in_turn)];
}

/// `usual` one time in `odds`, and otherwise any of `count`.
template <typename Kind>
Kind pick(Random& random, std::uint64_t count, std::uint64_t odds, Kind usual = {}) {
  return random.one_in(odds) ? usual : static_cast<Kind>(random.below(count));
}

Theme random_look(Random& random, std::uint64_t variant, Size size) {
  Theme theme;
  const bool modest = size <= Size::small && has_modest_values(variant);
  theme.palette = modest ? Palette::modest : pick<Palette>(random, sample::palette_count, 6);
  theme.order = pick<Order>(random, sample::order_count, 2);
  theme.pattern = pick<Pattern>(random, sample::pattern_count, size <= Size::small ? 2 : 4);
  theme.shape = pick<Shape>(random, sample::shape_count, 5, Shape::scattered);
  theme.labels = pick<Labels>(random, sample::labels_count, 2);
  theme.split = pick<Split>(random, 4, 8);
  theme.trade = pick<Trade>(random, 3, 4);
  theme.mix = pick<Mix>(random, 5, 2);
  theme.favourite = random.below(720);
  theme.wide_ranges = random.one_in(8);
  theme.varied = random.one_in(2);
  theme.lopsided = random.one_in(3);
  return theme;
}

Wide draw_limit(const Plan& plan, Size size, Random& random) {
  const Wide bound = std::max<Wide>(plan.size_bound, 1);
  if (size == Size::large) {
    const Interval range{std::min<Wide>(plan.has_sizes ? 64 : 256, bound / 2), bound};
    const Wide first = draw_scale(random, range);
    return random.one_in(3) ? std::max<Wide>(first, draw_scale(random, range)) : first;
  }
  if (size == Size::tiny) return plan.has_sizes ? random.between(2, 5) : random.between(4, 12);
  constexpr std::int64_t lengths[] = {4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 12, 14, 16, 20, 28, 40};
  constexpr std::int64_t magnitudes[] = {8, 12, 16, 20, 30, 50, 100, 200};
  return plan.has_sizes ? lengths[random.below(std::size(lengths))]
                        : magnitudes[random.below(std::size(magnitudes))];
}

/// The first of the fields with the greatest bound, on even variants; each of them on odd ones.
Id choose_anchor(const Plan& plan, std::uint64_t variant) {
  std::vector<Id> greatest;
  for (Id id = 0; id < plan.description.fields.size(); ++id) {
    const format::Field& field = plan.description.fields[id];
    const Interval range = plan.variables[id].range;
    const Wide most = std::max(-range.low, range.high) / format::power_of_ten(field.places);
    if (field.is_number() && narrow(most) == plan.size_bound &&
        (greatest.empty() || plan.variables_of(field.high).empty())) {
      greatest.push_back(id);
    }
  }
  if (greatest.empty()) return none;
  return greatest[variant % 2 == 0 ? 0 : variant / 2 % greatest.size()];
}

const Trap* choose_small_trap(const Plan& plan, Random& random) {
  const auto suits = [](const Trap& trap) { return trap.shows == Trap::Shows::at_any_size; };
  const auto count = static_cast<std::uint64_t>(std::ranges::count_if(plan.traps, suits));
  if (count == 0) return nullptr;
  const bool has_one = plan.is_one_number()
                           ? !random.one_in(small_lone_number_odds)
                           : random.one_in(plan.has_sizes ? small_trap_odds : trap_odds);
  std::uint64_t before = random.below(count);
  for (const Trap& trap : plan.traps) {
    if (has_one && suits(trap) && before-- == 0) return &trap;
  }
  return nullptr;
}

/// At full size the extremes come first, and then each trap in its rank.
const Trap* choose_trap(const Plan& plan, const Request& request, Random& random) {
  if (request.size == Size::small) return choose_small_trap(plan, random);
  if (request.size == Size::tiny || plan.traps.empty() || plan.is_one_number()) return nullptr;
  if (request.size == Size::max) {
    if (request.variant < std::size(extremes)) return nullptr;
    const std::uint64_t turn = request.variant - std::size(extremes);
    if (turn < plan.traps.size()) return &plan.traps[turn];
  }
  if (!random.one_in(plan.has_sizes ? trap_odds : magnitude_trap_odds)) return nullptr;
  return &plan.traps[random.below(plan.traps.size())];
}

/// Nothing says whether the input is too large or too small for its rules, so try both.
void resize(Theme& theme, const Plan& plan, unsigned attempt) {
  const unsigned step = std::min((attempt - first_resized_attempt) / 2 + 1, 62U);
  if (attempt % 2 == 0) {
    theme.limit = std::max<Wide>(1, std::min<Wide>(theme.limit, plan.size_bound) >> step);
  } else if (theme.size <= Size::small) {
    theme.limit = narrow(theme.limit + (Wide{1} << step / 2));
  }
  if (attempt % 3 == 0) theme.palette = Palette::near_low;
}

/// A file of many short tests tries many of them for the price of one run.
void lengthen(Theme& theme, const Plan& plan, Wide longest, Random& random) {
  if (std::ranges::none_of(plan.variables, &Variable::counts_tests) || random.one_in(2)) {
    theme.limit = longest;
    return;
  }
  theme.tests = 2 * longest;
  theme.limit = std::min(theme.limit, longest_of_many_tests);
}

/// For a description whose magnitudes are its size.
void choose_magnitudes(Theme& theme, const Plan& plan, const Request& request, Random& random) {
  const bool full = request.size == Size::max;
  theme.reach = full && !request.cap ? boundless : theme.limit;
  if (theme.palette == Palette::modest && !full) theme.palette = Palette::uniform;
  if (request.size == Size::large && request.variant % 2 == 1) {
    // An anchor is an arbitrary number, and the special ones need their turn too.
    constexpr Palette special[] = {Palette::powers, Palette::powers, Palette::near_high,
                                   Palette::multiples, Palette::congruent};
    theme.palette = special[random.below(std::size(special))];
    if (random.one_in(2)) theme.reach = boundless;
  } else if (request.size >= Size::large) {
    theme.anchor = choose_anchor(plan, full ? request.variant : request.variant / 2);
  }
}

}  // namespace

Theme choose_theme(const Plan& plan, const Request& request, unsigned attempt, Random& random) {
  const bool full = request.size == Size::max;
  Theme theme = random_look(random, request.variant, request.size);
  if (full && attempt < first_plain_attempt &&
      (request.variant < std::size(extremes) || random.one_in(3))) {
    const bool varied = theme.varied && request.variant >= std::size(extremes);
    theme = extremes[request.variant % std::size(extremes)];
    theme.varied = varied;
  }
  const Trap* trap = attempt < first_plain_attempt ? choose_trap(plan, request, random) : nullptr;
  // Any other look could hide the trap, as equal values or many short tests would.
  if (trap != nullptr && request.size != Size::small) theme = extremes[0];
  theme.trap = trap;
  theme.size = request.size;
  theme.seed = random.next();
  theme.limit =
      full ? Wide{request.cap.value_or(INT64_MAX)} : draw_limit(plan, request.size, random);
  if (request.size == Size::small && request.longest && plan.has_sizes)
    lengthen(theme, plan, *request.longest, random);
  theme.capped = request.size == Size::large || (full && request.cap);
  theme.rounds_share = request.size == Size::large;
  theme.insists = full && attempt < first_yielding_attempt;
  if (attempt >= first_resized_attempt) resize(theme, plan, attempt);
  constexpr Wide widths[] = {2, 3, 3, 4, 5, 6, 8, 10, 10, 20, 30, 100};
  theme.width = widths[random.below(request.size == Size::tiny ? 9 : std::size(widths))];
  constexpr std::size_t alphabets[] = {2, 2, 2, 3, 3, 4, all_letters, all_letters};
  theme.letters = alphabets[random.below(std::size(alphabets))];
  if (full && (request.variant == 0 || trap != nullptr)) theme.letters = all_letters;
  if (!plan.has_sizes) {
    choose_magnitudes(theme, plan, request, random);
  } else if (request.size == Size::tiny) {
    theme.reach = Wide{9} << std::min(attempt / 4, 60U);
  }
  if (full && plan.is_one_number()) theme.landmark = request.variant;
  if (trap != nullptr && trap->prepare) trap->prepare(theme);
  return theme;
}

Wide Theme::limit_in_rounds(const Plan& plan, Id axis, std::size_t rounds) const {
  if (!rounds_share || !plan.axes[axis].has_inner_sizes || rounds == 0) return limit;
  // Together they may hold a few times the limit, and each stays large enough to have a shape.
  const Wide share = 4 * std::min<Wide>(limit, plan.size_bound) / static_cast<Wide>(rounds);
  return std::min(limit, std::max<Wide>(10, share));
}

Style Theme::style(const Plan& plan, Id field, Random& random) const {
  const Variable& variable = plan.variables[field];
  Style chosen{palette, order, pattern, seed, width, letters, reach, size == Size::max ? 0 : 9};
  if (varied && random.one_in(2)) {
    // Where the values are small, so that a brute force can manage, most fields' stay so.
    if (palette != Palette::modest || random.one_in(4)) {
      chosen.palette = pick<Palette>(random, sample::palette_count, 3, Palette::modest);
    }
    chosen.order = pick<Order>(random, sample::order_count, 2);
    chosen.pattern = pick<Pattern>(random, sample::pattern_count, 2);
    chosen.seed = random.next();
  }
  if (variable.low == none) return chosen;
  chosen.factors = variable.factors;
  const format::Field& source = plan.description.fields[field];
  if (reach != boundless) chosen.reach *= format::power_of_ten(source.places);
  if (chosen.palette == Palette::modest && size <= Size::small) {
    const bool alone = !source.is_array() && plan.description.axes[source.line].body.size() != 1;
    // A lone value is often a target for the sum of the others, or a limit on their distances.
    if (alone && random.one_in(2)) {
      chosen.width *= random.between(2, 6);
    } else if (alone && random.one_in(2)) {
      chosen.width = std::max<Wide>(2, chosen.width / random.between(2, 6));
    }
    if (random.one_in(2)) chosen.width *= format::power_of_ten(std::min(source.places, 9));
  }
  if (variable.is_position && chosen.palette == Palette::modest && !random.one_in(4)) {
    chosen.palette = Palette::uniform;
  }
  if (wide_ranges && (variable.starts_range || variable.follows_start)) {
    chosen.palette = variable.starts_range ? Palette::near_low : Palette::near_high;
  }
  if (variable.role == Variable::Role::universe && size == Size::max) {
    chosen.palette = Palette::highest;
  }
  if (has_high_counts && variable.axis == 0 && variable.range.low >= 0)
    chosen.palette = Palette::highest;
  if (field == focus) {
    chosen.palette = Palette::middle;
    if (!plan.has_sizes && size == Size::small) {
      chosen.reach = small_focus_reach * format::power_of_ten(source.places);
    }
  }
  return chosen;
}

}  // namespace upsolve::generate
