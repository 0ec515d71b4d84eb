// Traps in lists of numbers: for counters, hash tables and quicksorts.
#include <algorithm>
#include <utility>

#include "generate/canvas.hpp"
#include "sample/collisions.hpp"
#include "sample/pivots.hpp"
#include "structure/roles.hpp"

namespace upsolve::generate {
namespace {

/// About a tenth of a second in a hash table. Fewer steps break no limit.
constexpr Wide least_slow_steps = 50'000'000;
/// The triples among fewer values cannot pass 2^31.
constexpr std::size_t least_overflowing_count = 2000;
/// Fewer values are all the least ones, each once, by chance.
constexpr std::size_t least_counted = 20;

struct List {
  Id field;
  bool may_repeat;
  std::size_t most;  ///< values in one test
  Interval range;    ///< over all inputs
};
using Lists = std::vector<List>;

Lists free_lists(const Plan& plan) {
  Lists lists;
  for (Id id = 0; id < plan.description.fields.size(); ++id) {
    const Id axis = plan.description.fields[id].axis;
    const std::optional<structure::Graph>& edges = plan.axes[axis].edges;
    const bool is_end = edges && (id == edges->from || id == edges->to);
    if (test_of(plan, axis) == axis || is_end || !is_free_number(plan, id)) continue;
    lists.push_back({id, demand_on(plan, id) == Demand::nothing, most_rows(plan, axis),
                     plan.variables[id].range});
  }
  return lists;
}

template <typename Suits>
Lists those(Lists lists, const Suits& suits) {
  std::erase_if(lists, [&](const List& list) { return !suits(list); });
  return lists;
}

/// A step that sets each list to `value(place, count, range)`, and each free scalar to `scalar`.
template <typename Value>
auto by_place(const Plan& plan, const Lists& lists, Wide scalar, Value value) {
  return [lists, scalars = free_scalars(plan), scalar, value](Canvas& canvas) {
    for (const List& list : lists) {
      canvas.for_each_test(list.field, [&](format::Span rows) {
        const Interval range = canvas.range(list.field);
        for (std::size_t at = 0; at < rows.size(); ++at) {
          canvas.set(list.field, rows.begin + at, range.clamp(value(at, rows.size(), range)));
        }
      });
    }
    for (const Id field : scalars) canvas.set_scalar(field, scalar);
  };
}

void add_counting(const Plan& plan, const Lists& all, Traps& traps) {
  const auto add = [&](std::string_view name, const Lists& lists, Wide scalar, auto value) {
    if (lists.empty()) return;
    traps.push_back({name, Trap::Rank::counting, Trap::Shows::when_large,
                     by_place(plan, lists, scalar, value)});
  };
  const Lists lists = those(all, [](const List& list) {
    return list.may_repeat && list.most >= least_overflowing_count && list.range.width() > 1;
  });
  add("zeros",
      those(lists, [](const List& list) { return list.range.low < 0 && list.range.high > 0; }), 0,
      [](Wide, Wide, Interval) { return Wide{0}; });
  const auto has_room_to_count = [](const List& list) {
    return list.may_repeat && list.most >= least_counted && list.range.width() >= list.most;
  };
  add("counting-up", those(all, has_room_to_count), 1, [](Wide place, Wide count, Interval range) {
    return Interval{range.low, range.high - count + 1}.clamp(range.low == 0 ? 0 : 1) + place;
  });
}

/// Lists of one range get the same keys, since one of them may look up what another has inserted.
template <typename Make>
void add_hashing(std::string_view name, Lists lists, Make make, Traps& traps) {
  if (lists.empty()) return;
  const auto lay = [lists = std::move(lists), make](Canvas& canvas) {
    for (const List& list : lists) {
      const List& first = *std::ranges::find_if(lists, [&](const List& other) {
        const auto test = [&](Id id) {
          return test_of(canvas.plan, canvas.description.fields[id].axis);
        };
        return other.range.high == list.range.high && other.may_repeat == list.may_repeat &&
               test(other.field) == test(list.field);
      });
      canvas.for_each_test(list.field, [&](format::Span rows) {
        const std::size_t count = canvas.rows(list.may_repeat ? first.field : list.field).size();
        const sample::Collisions keys = make(canvas.range(list.field), count, list.may_repeat);
        for (std::size_t at = 0; at < rows.size() && !keys.keys.empty(); ++at) {
          canvas.set(list.field, rows.begin + at, keys[at]);
        }
      });
    }
  };
  traps.push_back({name, Trap::Rank::hashing, Trap::Shows::when_large, lay});
}

/// Java hashes a list or a record of two numbers as 31x + y, and cannot order those that collide.
void add_pair_hashing(const Plan& plan, const Lists& lists, Traps& traps) {
  constexpr Wide base = 31;
  const auto most_pairs = [](Interval xs, Interval ys) {
    return std::min(xs.width(), (ys.width() + base - 1) / base);
  };
  const auto first = std::ranges::adjacent_find(lists, [&](const List& x, const List& y) {
    const Id axis = plan.description.fields[x.field].axis;
    const Wide pairs = std::min<Wide>(most_pairs(x.range, y.range), x.most);
    return axis == plan.description.fields[y.field].axis && pairs * x.most >= least_slow_steps &&
           (x.may_repeat || pairs == x.most) &&
           structure::pair_role(plan.description, axis).kind == structure::PairRole::Kind::points;
  });
  if (first == lists.end()) return;
  const auto lay = [x = first->field, y = std::next(first)->field, most_pairs](Canvas& canvas) {
    canvas.for_each_test(x, [&](format::Span rows) {
      const Interval xs = canvas.range(x);
      const Interval ys = canvas.range(y);
      for (std::size_t at = 0; at < rows.size(); ++at) {
        const Wide step = at % most_pairs(xs, ys);
        canvas.set(x, rows.begin + at, xs.low + step);
        canvas.set(y, rows.begin + at, ys.high - base * step);
      }
    });
  };
  traps.push_back({"one-pair-hash", Trap::Rank::hashing, Trap::Shows::when_large, lay});
}

void add_sorting(std::string_view name, const Lists& lists, sample::Pivot pivot, Traps& traps) {
  if (lists.empty()) return;
  const auto lay = [lists, pivot](Canvas& canvas) {
    for (const List& list : lists) {
      canvas.for_each_test(list.field, [&](format::Span rows) {
        const Interval range = canvas.range(list.field);
        const Wide stride = range.width() / rows.size();
        if (stride == 0) return;
        std::size_t row = rows.begin;
        for (const std::int64_t rank : against_quicksort(pivot, rows.size())) {
          canvas.set(list.field, row++, range.low + rank * stride);
        }
      });
    }
  };
  traps.push_back({name, Trap::Rank::sorting, Trap::Shows::when_large, lay});
}

}  // namespace

void add_value_traps(const Plan& plan, Traps& traps) {
  const Lists lists = free_lists(plan);
  add_counting(plan, lists, traps);
  const auto fills_a_bucket = [](const List& list) {
    return one_bucket_steps(list.range, list.most, list.may_repeat) >= least_slow_steps;
  };
  add_hashing("one-bucket", those(lists, fills_a_bucket), sample::one_bucket, traps);
  const auto fills_a_path = [](const List& list) {
    return list.may_repeat && one_probe_path_steps(list.range, list.most) >= least_slow_steps;
  };
  add_hashing(
      "one-probe-path", those(lists, fills_a_path),
      [](Interval range, std::size_t count, bool) { return one_probe_path(range, count); }, traps);
  add_pair_hashing(plan, lists, traps);
  const Lists sortable = those(lists, [](const List& list) {
    return list.most >= least_slow_count && list.range.width() >= list.most;
  });
  add_sorting("against-dual-pivot", sortable, sample::Pivot::two_of_five, traps);
  add_sorting("against-median-of-three", sortable, sample::Pivot::median_of_three, traps);
}

}  // namespace upsolve::generate
