#include "learn/enlarge.hpp"

#include <algorithm>
#include <numeric>

#include "edit/cells.hpp"
#include "edit/editor.hpp"
#include "format/cursor.hpp"
#include "generate/plan.hpp"
#include "learn/lures.hpp"
#include "learn/mending.hpp"
#include "learn/period.hpp"

namespace upsolve::learn {
namespace {

bool mostly_falls(const std::vector<std::int64_t>& values) {
  std::size_t falls = 0;
  for (std::size_t at = 1; at < values.size(); ++at) falls += values[at - 1] > values[at] ? 1U : 0U;
  return 2 * falls >= values.size();
}

/// Writes a pattern's values over those of a larger input.
class Overlay {
 public:
  Overlay(const format::Description& description, const format::Input& pattern,
          const format::Input& model, Enlarging way)
      : description_(description), pattern_(pattern), way_(way), result_(model) {
    sources_.resize(description.axes.size());
    sources_[0] = {0};
    for (Id axis = 1; axis < description.axes.size(); ++axis) match_rows(axis);
  }

  /// Earlier fields first, since a bound may name them. Throws Undefined.
  void write(Id field) {
    const std::vector<std::size_t>& sources = sources_[description_.fields[field].axis];
    if (sources.empty()) return;
    if (result_.columns[field].is_word) {
      for (std::size_t row = 0; row < sources.size(); ++row)
        result_.columns[field].set(row, pattern_.columns[field].get(sources[row]));
    } else if (is_kept_apart(description_, field)) {
      write_order(field, sources);
    } else {
      write_numbers(field, sources);
    }
  }

  [[nodiscard]] const format::Input& result() const { return result_; }

 private:
  void match_rows(Id id) {
    const format::Axis& axis = description_.axes[id];
    const format::Span all{0, pattern_.rows(id)};
    if (all.size() == 0) return;
    const std::vector<std::size_t>& parents = sources_[axis.parent];
    if (axis.kind == format::Axis::Kind::alternative) return match_run(id, result_.rows(id), all);
    for (std::size_t parent = 0; parent < result_.rows(axis.parent); ++parent) {
      const format::Span run = parents.empty() ? all : pattern_.run(id, parents[parent]);
      match_run(id, result_.run(id, parent).size(), run.size() == 0 ? all : run);
    }
  }

  void match_run(Id axis, std::size_t length, format::Span source) {
    if (way_ == Enlarging::pumped && length >= source.size()) return pump(axis, length, source);
    for (std::size_t at = 0; at < length; ++at) {
      sources_[axis].push_back(source.begin + (way_ == Enlarging::stretched
                                                   ? at * source.size() / length
                                                   : at % source.size()));
    }
  }

  /// Where the length leaves a part of a piece over, that comes first.
  void pump(Id axis, std::size_t length, format::Span source) {
    std::vector<const format::Column*> columns;
    for (Id id = 0; id < description_.fields.size(); ++id) {
      const format::Column& column = pattern_.columns[id];
      if (description_.fields[id].axis == axis && column.size() == pattern_.rows(axis))
        columns.push_back(&column);
    }
    const format::Span piece = repeating_piece(columns, source);
    std::vector<std::size_t>& sources = sources_[axis];
    for (std::size_t row = source.begin; row < piece.begin; ++row) sources.push_back(row);
    for (std::size_t left = length - source.size(); left > 0; --left)
      sources.push_back(piece.end - 1 - (left - 1) % piece.size());
    for (std::size_t row = piece.begin; row < source.end; ++row) sources.push_back(row);
  }

  /// A value keeps its place in a range that grew, as a position does.
  void write_numbers(Id id, const std::vector<std::size_t>& sources) {
    const format::Field& field = description_.fields[id];
    format::Cursor from(description_, pattern_);
    format::Cursor to(description_, result_);
    for (std::size_t row = 0; row < sources.size(); ++row) {
      from.seek(field.axis, sources[row]);
      to.seek(field.axis, row);
      const Interval old = range_at(from, field);
      const Interval now = range_at(to, field);
      const Wide value = pattern_.columns[id].get(sources[row]);
      const bool is_same = old.low == now.low && old.high == now.high;
      result_.columns[id].set(row, format::narrow(is_same ? value : moved(value, old, now)));
    }
  }

  static Interval range_at(const format::Cursor& cursor, const format::Field& field) {
    return sample::any_int64.meet({cursor.evaluate(field.low), cursor.evaluate(field.high)});
  }

  static Wide moved(Wide value, Interval old, Interval now) {
    if (value <= old.low) return now.low;
    if (value >= old.high) return now.high;
    const long double share =
        static_cast<long double>(value - old.low) / static_cast<long double>(old.high - old.low);
    return now.low + static_cast<Wide>(share * static_cast<long double>(now.high - now.low));
  }

  /// The model's own values must stay, so they are only put in the pattern's order.
  void write_order(Id id, const std::vector<std::size_t>& sources) {
    const Id axis = description_.fields[id].axis;
    const std::vector<std::int64_t>& wanted = pattern_.columns[id].numbers;
    std::vector<std::int64_t>& numbers = result_.columns[id].numbers;
    const bool falls = mostly_falls(wanted);
    for (std::size_t run = 0; run + 1 < result_.starts[axis].size(); ++run) {
      const format::Span span = result_.run(axis, run);
      std::vector<std::size_t> rows(span.size());
      std::iota(rows.begin(), rows.end(), span.begin);
      if (falls) std::ranges::reverse(rows);
      std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return wanted[sources[row]]; });
      std::vector<std::int64_t> values(numbers.data() + span.begin, numbers.data() + span.end);
      std::ranges::sort(values);
      for (std::size_t rank = 0; rank < rows.size(); ++rank) numbers[rows[rank]] = values[rank];
    }
  }

  const format::Description& description_;
  const format::Input& pattern_;
  Enlarging way_;
  format::Input result_;
  std::vector<std::vector<std::size_t>> sources_;  ///< the pattern's row for each row of each axis
};

/// Whether a structure word is about the field, and copies of its values would hardly keep that.
bool is_structured(const format::Description& description, Id field, bool only_graphs) {
  return std::ranges::any_of(description.axes, [&](const format::Axis& axis) {
    return std::ranges::any_of(structure::rules_of(axis), [&](const structure::Rule& rule) {
      return std::ranges::count(rule.fields, field) > 0 &&
             (!only_graphs || rule.graph() != nullptr);
    });
  });
}

std::optional<problem::ParsedInput> overlaid(const problem::Problem& problem, Overlay overlay,
                                             bool leaves_only_graphs, Random& random) {
  const format::Description& description = *problem.description;
  std::vector<Id> fields = edit::free_fields(description, false);
  std::ranges::copy(edit::free_fields(description, true), std::back_inserter(fields));
  std::erase_if(fields, [&](Id id) { return is_structured(description, id, leaves_only_graphs); });
  if (fields.empty()) return std::nullopt;
  std::ranges::sort(fields);
  try {
    for (const Id field : fields) overlay.write(field);
  } catch (const format::Undefined&) {
    return std::nullopt;
  }
  return mended(problem, overlay.result(), random);
}

/// Outer sequences first, since their counts bound the others.
std::optional<problem::ParsedInput> repeated(const problem::Problem& problem, format::Input input,
                                             const format::Input& model, Random& random) {
  const edit::Editor editor(*problem.description);
  std::vector<edit::Sequence> sequences = editor.sequences(input);
  std::erase_if(sequences, [](const edit::Sequence& one) { return one.row > 0; });
  const auto lengthen = [&](const edit::Sequence& sequence) {
    const std::size_t length = sequence.length(input);
    if (length == 0 || sequence.length(model) <= length) return false;
    std::optional<format::Input> longer =
        editor.grow(input, sequence, sequence.length(model) - length, random);
    if (longer) input = std::move(*longer);
    return longer.has_value();
  };
  if (std::ranges::count_if(sequences, lengthen) == 0) return std::nullopt;
  return mended(problem, input, random);
}

}  // namespace

bool has_lengths(const problem::Problem& problem) { return problem.plan->has_sizes; }

std::optional<problem::ParsedInput> enlarge(const problem::Problem& problem,
                                            const format::Input& pattern,
                                            const format::Input& model, Enlarging way,
                                            Random& random) {
  if (way == Enlarging::repeated) return repeated(problem, pattern, model, random);
  const Overlay overlay(*problem.description, pattern, model, way);
  if (auto input = overlaid(problem, overlay, true, random)) return input;
  return overlaid(problem, overlay, false, random);
}

}  // namespace upsolve::learn
