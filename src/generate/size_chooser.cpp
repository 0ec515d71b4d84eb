#include "generate/size_chooser.hpp"

#include <algorithm>

#include "base/translate.hpp"

namespace upsolve::generate {
namespace {

/// As `n` does in `n * c:1..n a[c]:1..9`, where fewer rounds would not make any of them larger.
bool bounds_a_size(const Plan& plan, Id id) {
  const format::Expressions& nodes = plan.description.expressions;
  return std::ranges::any_of(plan.variables, [&](const Variable& other) {
    if (other.role != Variable::Role::size || other.high == none) return false;
    const auto top = nodes.shifted(other.high);
    return top && top->field == id;
  });
}

}  // namespace

/// The greatest value that keeps the variable, and the lengths that it sets, within the limit.
Wide SizeChooser::size_limit(Id id, Interval range) {
  const Variable& variable = bench_.plan.variables[id];
  Wide limit = bench_.theme.limit;
  if (bench_.theme.size <= Size::small) {
    if (variable.counts_tests && bench_.theme.tests > 0) {
      limit = bench_.theme.tests;
    } else if (variable.counts_tests) {
      limit = std::min<Wide>(limit, bench_.random.one_in(2) ? 2 : 3 + limit / 8);
    }
    if (variable.counts_edges)
      limit += bench_.theme.size == Size::tiny ? 1 : limit * bench_.random.between(0, 2);
  } else if (bench_.theme.size == Size::large && variable.counts_edges) {
    limit = narrow(limit * bench_.random.between(1, 4));
  }
  if (id == bench_.theme.lowered) limit = std::min(limit, bench_.theme.lowered_limit);
  for (const auto& [counted, ceiling] : bench_.lessons.ceilings) {
    if (counted == id) limit = std::min(limit, ceiling);
  }
  Wide most = range.clamp(limit);
  for (const Id axis : variable.lengths) {
    const auto plain = bench_.description.expressions.shifted(bench_.description.axes[axis].low);
    if ((plain && plain->offset <= 0) || bench_.description.axes[axis].is_ranged()) continue;
    const auto length_at = [&](Wide value) {
      bench_.estimator.suppose(id, Interval::point(value));
      return bench_.estimator.length(axis).low;
    };
    const Wide allowed =
        std::max(bench_.theme.size == Size::max ? limit : 2 * limit + 2, length_at(range.low));
    most = greatest({range.low, most}, [&](Wide value) { return length_at(value) <= allowed; });
  }
  return most;
}

/// At full size a count is as large as it can be, unless that starves another.
Wide SizeChooser::size_at_max(Id id, Interval range) {
  const Variable& variable = bench_.plan.variables[id];
  for (const Id axis : variable.lengths) {
    bench_.estimator.look_from(variable.axis);
    if (bench_.theme.one_round && bench_.plan.axes[axis].has_inner_sizes) return range.clamp(1);
    const Wide fewest = bench_.ledger.fewest_rounds(axis);
    if (fewest >= range.high || variable.lengths.size() > 1 || bounds_a_size(bench_.plan, id))
      continue;
    if (bench_.theme.split == Split::one_large) return range.clamp(fewest);
    if (bench_.theme.split == Split::uneven)
      return draw_scale(bench_.random, {range.clamp(fewest), range.high});
  }
  if (!variable.traded || bench_.theme.trade == Trade::first) return range.high;
  // The partners are tried at this size, or at their own greatest.
  const auto fits = [&](Wide value) {
    bench_.estimator.balanced = true;
    const bool allowed =
        lookahead_.possible(id, {value, bench_.theme.trade == Trade::second ? value : range.high});
    bench_.estimator.balanced = false;
    return allowed;
  };
  if (fits(range.high)) return range.high;
  const Wide even = greatest(range, fits);
  if (!fits(even)) return range.high;
  if (bench_.theme.trade == Trade::balanced) return even;
  std::vector<Interval> ranges = bench_.estimator.ranges;
  for (Id other = id + 1; other < ranges.size(); ++other) {
    if (bench_.plan.variables[other].role != Variable::Role::size ||
        bench_.plan.variables[other].axis != variable.axis) {
      continue;
    }
    bench_.estimator.ranges[other].low = ranges[other].clamp(bench_.theme.limit);
  }
  const Wide least = greatest({range.low, even}, [&](Wide value) {
    return lookahead_.possible(id, {value, even});
  });
  bench_.estimator.ranges = std::move(ranges);
  return least;
}

std::optional<Wide> SizeChooser::choose(Id id, Interval range, Attempt attempt) {
  const Variable& variable = bench_.plan.variables[id];
  bench_.estimator.look_from(variable.axis);
  const Wide bound = range.high;
  const Interval allowed = range.meet(variable.range).meet(bench_.ledger.room(id));
  if (!allowed.empty()) range = allowed;
  if (range.empty()) {
    bench_.lessons.give_up(tr("a value for {}", variable.name));
    return std::nullopt;
  }
  Interval part{range.low, size_limit(id, range)};
  Wide wanted = part.high;
  if (bench_.theme.size <= Size::small) {
    if (part.is_point() && range.low >= bench_.theme.limit) part.high = range.clamp(range.low + 2);
    if (bench_.theme.lopsided || bench_.random.one_in(2) || part.high != wanted)
      wanted = draw_uniform(bench_.random, part);
  } else if (bench_.theme.size == Size::large) {
    const bool any_scale = part.low >= 0 && (variable.counts_tests ||
                                             (bench_.theme.lopsided && bench_.random.one_in(2)));
    wanted = any_scale
                 ? draw_scale(bench_.random, part)
                 : draw_uniform(bench_.random, {part.clamp(part.high - part.high / 3), part.high});
    if (bench_.theme.lopsided && bench_.random.one_in(6))
      wanted = part.clamp(part.low + bench_.random.between(0, 2));
  } else {
    wanted = size_at_max(id, part);
  }
  if (!attempt.keeps_size()) {
    const Wide further = bench_.theme.size <= Size::small ? attempt.more_size() : 0;
    wanted = draw_uniform(bench_.random, {range.low, range.clamp(wanted + further)});
  }
  const std::optional<Wide> value = lookahead_.search(id, range, wanted, false);
  if (value && *value < bound && bench_.theme.size == Size::max) {
    note_stop(id, *value, bound, !attempt.keeps_size() || part.high < range.high);
  }
  return value;
}

/// A size that `gave_way` was lowered after an obstacle. One that shares a total or a product with
/// other sizes is as large as the theme's split makes it, which needs no word.
void SizeChooser::note_stop(Id id, Wide value, Wide bound, bool gave_way) {
  const Variable& variable = bench_.plan.variables[id];
  Stop& stop = bench_.stops[id];
  if (gave_way) {
    stop = {bound, bench_.lessons.obstacle};
    return;
  }
  const auto is_shared = [&](Id budget) { return bench_.plan.budgets[budget].over_sizes; };
  if (value < variable.range.high &&
      (variable.traded || variable.yields || std::ranges::any_of(variable.budgets, is_shared)))
    return;
  if (!lookahead_.possible(id, Interval::point(bound))) stop = {bound, lookahead_.objection()};
}

}  // namespace upsolve::generate
