#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "format/description.hpp"

namespace upsolve::format {

/// The rows begin..end-1 of an axis.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
  [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// All of one field's values, one for each row of its axis.
struct Column {
  bool is_word = false;
  std::vector<std::int64_t> numbers;
  std::string letters;

  [[nodiscard]] std::size_t size() const { return is_word ? letters.size() : numbers.size(); }
  [[nodiscard]] std::int64_t get(std::size_t row) const {
    return is_word ? static_cast<unsigned char>(letters[row]) : numbers[row];
  }
  void set(std::size_t row, std::int64_t value) {
    if (is_word) {
      letters[row] = static_cast<char>(value);
    } else {
      numbers[row] = value;
    }
  }
  /// Keeps at most `rows` values.
  void cut(std::size_t rows);
  bool operator==(const Column&) const = default;
};

/// A parsed input, by columns. Rows are numbered through the whole input, so that a file of many
/// small tests costs no more allocations than one large test.
struct Input {
  /// For each axis, where the run of each row of its parent starts; and then the number of rows.
  std::vector<std::vector<std::uint32_t>> starts;
  std::vector<Column> columns;

  explicit Input(const Description& description);

  [[nodiscard]] std::size_t rows(Id axis) const { return starts[axis].back(); }
  [[nodiscard]] Span run(Id axis, std::size_t parent_row) const {
    return {starts[axis][parent_row], starts[axis][parent_row + 1]};
  }
  [[nodiscard]] Span last_run(Id axis) const { return run(axis, starts[axis].size() - 2); }

  void open_run(Id axis) { starts[axis].push_back(starts[axis].back()); }
  /// Extends the last run, and returns the first new row.
  std::size_t add_rows(Id axis, std::size_t count = 1) {
    const std::size_t first = starts[axis].back();
    starts[axis].back() += static_cast<std::uint32_t>(count);
    return first;
  }

  bool operator==(const Input&) const = default;
};

/// The rows of `inner` that lie below the rows `span` of `outer`, as far as they exist yet.
[[nodiscard]] Span rows_below(const Description& description, const Input& input, Id outer,
                              Span span, Id inner);

/// The token in row `row` of a word field's holder.
[[nodiscard]] inline std::string_view word_at(const Description& description, const Input& input,
                                              Id field, std::size_t row) {
  const Span letters = input.run(description.fields[field].axis, row);
  return std::string_view(input.columns[field].letters).substr(letters.begin, letters.size());
}

void replace_word(const Description& description, Input& input, Id field, std::size_t row,
                  std::string_view word);

/// Keeps the first `runs` runs of an axis, and what lies below them.
void keep_runs(const Description& description, Input& input, Id axis, std::size_t runs);

/// Keeps the first `rows` rows of an axis. Requires that the others are all in its last run.
void keep_rows(const Description& description, Input& input, Id axis, std::size_t rows);

/// Puts the rows from `first` on, with what lies below them, in the order `picks`.
/// Requires that `picks` is a permutation of those rows.
void reorder_rows(const Description& description, Input& input, Id axis, std::size_t first,
                  const std::vector<std::size_t>& picks);

}  // namespace upsolve::format
