#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/digits.hpp"
#include "base/error.hpp"
#include "base/text_source.hpp"

namespace upsolve {

/// An unsigned integer of an input: its name in messages, and its range.
struct NumberField {
  std::string_view name;
  std::uint64_t low;
  std::uint64_t high;
};

/// Reads the words of an input, on any lines, a block at a time. Whatever it cannot take is an
/// InputError that gives the place, what was expected and what was found.
class Reader {
 public:
  /// The most rows in one batch.
  static constexpr std::size_t batch_rows = 512;

  explicit Reader(TextSource source);

  std::uint64_t number(const NumberField& field);

  /// Reads rows `first` to `last - 1`, of one to three numbers each, and calls
  /// `take(values, row)` for each batch: whole rows in range, of which the first is `row`.
  /// Messages count the rows from 1.
  template <typename Take>
  void rows(std::span<const NumberField> fields, std::uint64_t first, std::uint64_t last,
            Take take) {
    while (first < last) {
      const std::size_t count = read_batch(fields, first, last - first);
      take(std::span<const std::uint64_t>(values_.data(), count * fields.size()), first);
      first += count;
    }
  }

  /// The next word, which is empty at the end, and lasts until the next read. One longer than any
  /// input needs is cut.
  std::string_view word();

  /// Refuses `count` more words at once if they are many and the input is too short for them.
  /// Call it before allocating for them.
  void require_room(std::uint64_t count, std::string_view what);

  /// Refuses anything but white space.
  void finish();

  /// Where the last word starts, or number `index` of the last batch of one-number rows.
  /// Requires that the place is not before one that was asked for earlier.
  [[nodiscard]] Place place(std::size_t index = 0);

  [[noreturn]] void fail(Place place, std::string_view cause) const;

  /// Fails at the last word: `expected EXPECTED, found ...`.
  [[noreturn]] void fail_expecting(std::string_view expected);

 private:
  static constexpr std::size_t batch_size = 3 * batch_rows + scan_margin;

  std::size_t read_batch(std::span<const NumberField> fields, std::uint64_t row,
                         std::uint64_t most);
  std::uint64_t read_number(const NumberField& field, std::uint64_t subscript);
  bool refill(const char* keep);
  Place advance_mark(const char* to);

  TextSource source_;
  std::size_t capacity_;
  std::unique_ptr<char[]> buffer_;
  const char* cursor_;
  const char* end_;
  const char* mark_;  ///< lines are counted up to here, and only when a place is needed
  Place mark_place_;
  Place end_place_;          ///< just past the last word of the input
  const char* batch_;        ///< where the last batch or word starts
  std::string_view word_;    ///< the last word
  std::uint64_t words_ = 0;  ///< how many word() has returned
  std::array<std::uint64_t, batch_size> values_;
  std::array<std::uint32_t, batch_size> ends_;
};

}  // namespace upsolve
