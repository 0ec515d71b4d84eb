#include <algorithm>

#include "generate/theme.hpp"

namespace upsolve::generate {
namespace {

constexpr std::string_view palette_names[sample::palette_count] = {
    "random",  "modest", "low",    "high",   "cluster", "equal",     "lowest",
    "highest", "bounds", "powers", "scales", "few",     "multiples", "congruent"};
constexpr std::string_view order_names[sample::order_count] = {
    "",        "ascending", "descending", "zigzag",     "mountain", "valley", "nearly-sorted",
    "rotated", "",          "periodic",   "palindrome", "outlier"};
constexpr std::string_view pattern_names[sample::pattern_count] = {
    "letters",   "first-letter", "last-letter", "mostly-first", "mostly-last",
    "sorted",    "reversed",     "periodic",    "palindrome",   "runs",
    "fibonacci", "odd-end",      "near-copies", "balanced",     "snake"};
constexpr std::string_view shape_names[sample::shape_count] = {
    "graph", "path",   "star",  "caterpillar", "binary",    "broom",   "dumbbell",
    "deep",  "spider", "cycle", "clique",      "scattered", "islands", "bipartite"};
constexpr std::string_view split_names[] = {"one-large", "many-small", "large-first", "uneven"};
constexpr std::string_view mix_names[] = {"mixed", "phases", "turns", "one-kind",
                                          "mostly-one-kind"};

}  // namespace

std::string theme_name(const Plan& plan, const Theme& theme) {
  if (theme.trap != nullptr) return std::string(theme.trap->name);
  if (theme.landmark > 0) return "near-the-bound";
  std::string name;
  const auto add = [&](bool shows, const auto& names, auto kind) {
    const std::string_view word = names[static_cast<std::size_t>(kind)];
    if (shows && !word.empty()) name.append(name.empty() ? "" : "-").append(word);
  };
  const format::Description& description = plan.description;
  bool has_words = false;
  bool has_values = false;
  bool has_lists = false;
  for (Id id = 0; id < description.fields.size(); ++id) {
    const format::Field& field = description.fields[id];
    const std::optional<structure::Graph>& edges = plan.axes[field.axis].edges;
    const bool is_value = field.is_number() && plan.variables[id].role == Variable::Role::value &&
                          (!edges || (id != edges->from && id != edges->to));
    has_words |= field.is_word();
    has_values |= is_value;
    has_lists |= is_value && field.axis != 0;
  }
  add(std::ranges::any_of(plan.budgets, &Budget::over_sizes), split_names, theme.split);
  const bool has_edges =
      std::ranges::any_of(plan.axes, [](const AxisPlan& axis) { return axis.edges.has_value(); });
  const bool is_tree = std::ranges::any_of(
      plan.axes, [](const AxisPlan& axis) { return axis.edges && axis.edges->kind.forest; });
  add(has_edges, shape_names, is_tree && theme.shape > Shape::spider ? Shape::random : theme.shape);
  add(std::ranges::count(description.axes, format::Axis::Kind::alternative, &format::Axis::kind) >
          0,
      mix_names, theme.mix);
  add(has_words, pattern_names, theme.pattern);
  add(has_values, palette_names, theme.palette);
  add(has_lists && (theme.palette < Palette::equal || theme.palette > Palette::highest),
      order_names, theme.order);
  return name.empty() ? "size" : name;
}

}  // namespace upsolve::generate
