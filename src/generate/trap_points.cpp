// Points in a position that chance never gives them.
#include <algorithm>
#include <utility>

#include "generate/canvas.hpp"
#include "structure/roles.hpp"

namespace upsolve::generate {
namespace {

/// Fewer points are in a line often enough by chance.
constexpr std::size_t least_lined_points = 10;
/// At most so many points stay as they were drawn.
constexpr std::uint64_t most_strays = 2;

/// The first of `count` coordinates that are `step` apart, near zero. Nothing if they have no room.
std::optional<Wide> first_of_line(Interval range, Wide count, Wide step) {
  const Wide span = (count - 1) * step;
  const Interval starts = range.meet({range.low - span, range.high - span});
  return starts.empty() ? std::nullopt : std::optional(starts.clamp(0));
}

void lay_line(Canvas& canvas, Id x, Id y, format::Span rows) {
  constexpr std::pair<Wide, Wide> directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 3}};
  const auto [step_x, step_y] = directions[canvas.random.below(std::size(directions))];
  const std::optional<Wide> first_x = first_of_line(canvas.range(x), rows.size(), step_x);
  const std::optional<Wide> first_y = first_of_line(canvas.range(y), rows.size(), step_y);
  if (!first_x || !first_y) return;
  const std::size_t strays = std::min(canvas.random.below(most_strays + 1), rows.size());
  const std::size_t start = rows.begin + (canvas.random.one_in(2) ? strays : 0);
  for (std::size_t at = 0; at + strays < rows.size(); ++at) {
    canvas.set(x, start + at, *first_x + step_x * at);
    canvas.set(y, start + at, *first_y + step_y * at);
  }
}

}  // namespace

void add_point_traps(const Plan& plan, Traps& traps) {
  const std::vector<format::Field>& fields = plan.description.fields;
  for (Id x = 0, y = 1; y < fields.size(); ++x, ++y) {
    const Id axis = fields[x].axis;
    if (fields[y].axis != axis || test_of(plan, axis) == axis || !is_free_number(plan, x) ||
        !is_free_number(plan, y) || most_rows(plan, axis) < least_lined_points ||
        structure::pair_role(plan.description, axis).kind != structure::PairRole::Kind::points) {
      continue;
    }
    const auto lay = [x, y](Canvas& canvas) {
      canvas.for_each_test(x, [&](format::Span rows) { lay_line(canvas, x, y, rows); });
    };
    traps.push_back({"on-one-line", Trap::Rank::magnitude, Trap::Shows::at_any_size, lay});
    return;
  }
}

}  // namespace upsolve::generate
