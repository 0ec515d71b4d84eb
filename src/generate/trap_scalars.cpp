// Traps in lone numbers: one at a magnitude of its own, or all counts at their greatest.
#include <algorithm>

#include "generate/freedom.hpp"
#include "generate/theme.hpp"
#include "sample/landmarks.hpp"

namespace upsolve::generate {
namespace {

/// A narrower range is covered by chance.
constexpr Wide least_wide_range = 1000;
/// How many values count as near zero.
constexpr Wide near_zero_width = 3;

/// Half of these are fixed landmarks, and half are drawn.
constexpr std::uint64_t landmark_turns = 16;

/// The numbers with a wide range that a test has once. In `t * a,b:1..1e9`, a line is a test.
std::vector<Id> wide_scalars(const Plan& plan) {
  std::vector<Id> found;
  for (Id id = 0; id < plan.description.fields.size(); ++id) {
    const format::Field& field = plan.description.fields[id];
    const Variable& variable = plan.variables[id];
    if (!field.is_number() || field.is_array() || !field.parts.empty()) continue;
    const bool is_alone = test_of(plan, field.axis) == field.axis ||
                          (plan.axes.size() == 2 && !plan.axes[field.axis].edges);
    const bool is_value = variable.role == Variable::Role::value || !plan.has_sizes;
    if (is_alone && is_value && variable.range.width() >= least_wide_range) found.push_back(id);
  }
  return found;
}

/// Where values can be far below zero, their sums go lowest with a count that is highest, which no
/// extreme of one palette has.
void add_lowest_sums(const Plan& plan, Traps& traps) {
  const auto is_signed = [](const Variable& one) { return one.axis != 0 && one.range.low < -1; };
  const auto is_count = [](const Variable& one) {
    return one.axis == 0 && one.low != none && one.role != Variable::Role::size &&
           one.range.low >= 0 && one.range.width() > 1;
  };
  if (std::ranges::none_of(plan.variables, is_signed) ||
      std::ranges::none_of(plan.variables, is_count))
    return;
  traps.push_back(
      {"lowest-sums", Trap::Rank::counting, Trap::Shows::when_large, {}, [](Theme& theme) {
         theme.palette = Palette::lowest;
         theme.has_high_counts = true;
         theme.varied = false;
       }});
}

}  // namespace

void add_scalar_traps(const Plan& plan, Traps& traps) {
  add_lowest_sums(plan, traps);
  const std::vector<Id> scalars = wide_scalars(plan);
  if (scalars.empty()) return;
  const auto among_zeros = [scalars](Theme& theme) {
    theme.focus = scalars[theme.seed % scalars.size()];
    theme.palette = Palette::modest;
    theme.width = near_zero_width;
    theme.varied = false;
    // Where magnitudes are the size, a cap says how great it is.
    if (theme.anchor != none) theme.anchor = theme.capped ? theme.focus : none;
  };
  traps.push_back(
      {"one-among-zeros", Trap::Rank::magnitude, Trap::Shows::at_any_size, {}, among_zeros});
  if (plan.description.fields.size() == 1) return;
  const auto among_bounds = [scalars](Theme& theme) {
    theme.focus = scalars[theme.seed % scalars.size()];
    theme.palette = theme.seed / scalars.size() % 2 == 0 ? Palette::highest : Palette::bounds;
    theme.varied = false;
    if (theme.anchor == theme.focus) theme.anchor = none;
  };
  traps.push_back(
      {"one-among-bounds", Trap::Rank::magnitude, Trap::Shows::at_any_size, {}, among_bounds});
  if (plan.has_sizes) return;
  traps.push_back(
      {"greatest-prime", Trap::Rank::magnitude, Trap::Shows::when_large, {}, [](Theme& theme) {
         theme.landmark = sample::greatest_prime_turn;
       }});
  traps.push_back(
      {"near-the-bound", Trap::Rank::magnitude, Trap::Shows::when_large, {}, [](Theme& theme) {
         theme.landmark = 1 + theme.seed % landmark_turns;
       }});
}

}  // namespace upsolve::generate
