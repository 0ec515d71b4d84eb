#pragma once

#include "generate/plan.hpp"
#include "generate/request.hpp"
#include "sample/graph.hpp"
#include "sample/style.hpp"

namespace upsolve::generate {

using sample::draw_scale;
using sample::draw_uniform;
using sample::Labels;
using sample::Order;
using sample::Palette;
using sample::Pattern;
using sample::Shape;
using sample::Style;

/// How a total is split between rounds.
enum class Split { one_large, many_equal, large_first, uneven };

/// Which of two competing sizes is large.
enum class Trade { balanced, first, second };

/// How lines choose between alternatives.
enum class Mix { even, phases, turns, only_one, mostly_one };

/// The look of one whole input.
struct Theme {
  Palette palette = Palette::uniform;
  Order order = Order::random;
  Pattern pattern = Pattern::random;
  Shape shape = Shape::random;
  Labels labels = Labels::shuffled;
  Split split = Split::one_large;
  Trade trade = Trade::balanced;
  Mix mix = Mix::even;
  std::uint64_t favourite = 0;  ///< the alternative that a mix prefers, or starts with
  bool wide_ranges = false;     ///< `l` is low and `r` is high

  Size size = Size::small;
  bool varied = false;        ///< fields and rounds may take styles of their own
  bool lopsided = false;      ///< sizes are unrelated
  Wide limit = boundless;     ///< of sizes
  Wide tests = 0;             ///< unless zero, the limit of a small input's count of tests
  bool capped = false;        ///< the limit scales totals too
  bool one_round = false;     ///< a block with sizes of its own runs as seldom as it can
  bool rounds_share = false;  ///< or its rounds share the limit
  Wide reach = boundless;     ///< of magnitudes
  Wide width = 3;
  std::size_t letters = 256;
  std::uint64_t seed = 0;
  Id anchor = none;      ///< where magnitudes are the size, the field that must reach its bound
  bool insists = false;  ///< earlier fields make room for the anchor

  const Trap* trap = nullptr;    ///< one of the plan's
  Id focus = none;               ///< the field that takes a magnitude of its own
  std::uint64_t landmark = 0;    ///< the turn of `landmark_below` that the anchor takes
  bool has_high_counts = false;  ///< lone numbers that cannot be negative are highest
  Id lowered = none;             ///< a size that has a lower limit than the others
  Wide lowered_limit = boundless;

  /// A style for one field.
  [[nodiscard]] Style style(const Plan& plan, Id field, Random& random) const;
  /// The limit of the sizes inside each of so many rounds of an axis.
  [[nodiscard]] Wide limit_in_rounds(const Plan& plan, Id axis, std::size_t rounds) const;
};

/// Attempt 0 is what the request asks for. Later ones move away from it: first in style, then in
/// size.
[[nodiscard]] Theme choose_theme(const Plan& plan, const Request& request, unsigned attempt,
                                 Random& random);

/// A few words for those parts of a theme that show in this description's inputs: `path-highest`.
[[nodiscard]] std::string theme_name(const Plan& plan, const Theme& theme);

}  // namespace upsolve::generate
