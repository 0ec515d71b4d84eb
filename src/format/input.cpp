#include "format/input.hpp"

#include <algorithm>

namespace upsolve::format {
namespace {

template <typename Values>
void pick_values(Values& values, std::size_t first, const std::vector<std::size_t>& picks) {
  Values picked;
  picked.reserve(picks.size());
  for (const std::size_t row : picks) picked.push_back(values[row]);
  for (std::size_t at = 0; at < picked.size(); ++at) values[first + at] = picked[at];
}

}  // namespace

void Column::cut(std::size_t rows) {
  if (numbers.size() > rows) numbers.resize(rows);
  if (letters.size() > rows) letters.resize(rows);
}

Input::Input(const Description& description)
    : starts(description.axes.size(), {0}), columns(description.fields.size()) {
  starts.front().push_back(1);
  for (Id field = 0; field < columns.size(); ++field) {
    columns[field].is_word = description.fields[field].is_word();
  }
}

Span rows_below(const Description& description, const Input& input, Id outer, Span span, Id inner) {
  if (inner == outer) return span;
  const Span above = rows_below(description, input, outer, span, description.axes[inner].parent);
  const std::vector<std::uint32_t>& starts = input.starts[inner];
  return {starts[std::min(above.begin, starts.size() - 1)],
          starts[std::min(above.end, starts.size() - 1)]};
}

void replace_word(const Description& description, Input& input, Id field, std::size_t row,
                  std::string_view word) {
  const Id axis = description.fields[field].axis;
  const Span old = input.run(axis, row);
  input.columns[field].letters.replace(old.begin, old.size(), word);
  if (word.size() == old.size()) return;
  std::vector<std::uint32_t>& starts = input.starts[axis];
  for (std::size_t later = row + 1; later < starts.size(); ++later) {
    starts[later] += static_cast<std::uint32_t>(word.size() - old.size());
  }
}

void keep_runs(const Description& description, Input& input, Id axis, std::size_t runs) {
  if (input.starts[axis].size() <= runs + 1) return;
  input.starts[axis].resize(runs + 1);
  keep_rows(description, input, axis, input.rows(axis));
}

void keep_rows(const Description& description, Input& input, Id axis, std::size_t rows) {
  input.starts[axis].back() = static_cast<std::uint32_t>(rows);
  for (const Id field : description.axes[axis].fields) input.columns[field].cut(rows);
  for (const Id child : description.axes[axis].children) keep_runs(description, input, child, rows);
}

void reorder_rows(const Description& description, Input& input, Id axis, std::size_t first,
                  const std::vector<std::size_t>& picks) {
  for (const Id field : description.axes[axis].fields) {
    Column& column = input.columns[field];
    if (column.is_word) {
      pick_values(column.letters, first, picks);
    } else {
      pick_values(column.numbers, first, picks);
    }
  }
  for (const Id child : description.axes[axis].children) {
    const std::size_t child_first = input.starts[child][first];
    std::vector<std::size_t> below;
    std::vector<std::size_t> ends;
    for (const std::size_t row : picks) {
      const Span run = input.run(child, row);
      for (std::size_t at = run.begin; at < run.end; ++at) below.push_back(at);
      ends.push_back(child_first + below.size());
    }
    for (std::size_t at = 0; at < ends.size(); ++at) {
      input.starts[child][first + at + 1] = static_cast<std::uint32_t>(ends[at]);
    }
    reorder_rows(description, input, child, child_first, below);
  }
}

}  // namespace upsolve::format
