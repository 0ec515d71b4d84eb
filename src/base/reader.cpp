#include "base/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <charconv>
#include <cstring>

#include "base/text.hpp"

namespace upsolve {
namespace {

constexpr std::size_t block_size = 64 * 1024;
constexpr std::size_t longest_word = 256;

bool made_of(std::string_view word, std::string_view letters) {
  return !word.empty() && word.find_first_not_of(letters) == std::string_view::npos;
}

bool is_control(char letter) {
  return (static_cast<unsigned char>(letter) < ' ' && !is_space(letter)) || letter == '\x7f';
}

/// The word as a message shows it, with the reason where it only looks like an integer.
std::string describe_word(std::string_view word) {
  const std::string_view body = word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
  const bool numeric = body.find_first_of("0123456789") != std::string_view::npos;
  std::string_view reason;
  std::uint64_t value = 0;
  if (made_of(body, "0123456789")) {
    if (std::from_chars(body.data(), body.data() + body.size(), value).ec == std::errc()) {
      return word.size() <= 40 ? std::string(word) : quote(word);
    }
    reason = ", which is too long for 64 bits";
  } else if (numeric && made_of(body, "0123456789,")) {
    reason = ", which has a comma; write plain digits, with spaces between numbers";
  } else if (numeric && made_of(body, "0123456789.")) {
    reason = ", which has a decimal point; write a whole number";
  } else if (numeric && made_of(body, "0123456789.eE+-^") &&
             body.find_first_of("eE^") != std::string_view::npos) {
    reason = ", which has an exponent; write all the digits";
  }
  return quote(word) + std::string(reason);
}

/// How many of the first `count` rows have every number in its range.
std::size_t rows_in_range(std::span<const NumberField> fields, const std::uint64_t* values,
                          std::size_t count) {
  for (std::size_t column = 0; column < fields.size(); ++column) {
    const std::uint64_t low = fields[column].low;
    const std::uint64_t spread = fields[column].high - low;
    std::size_t row = 0;
#pragma GCC unroll 4
    for (; row < count; ++row) {
      if (values[row * fields.size() + column] - low > spread) break;
    }
    count = row;
  }
  return count;
}

}  // namespace

Reader::Reader(TextSource source)
    : source_(std::move(source)),
      capacity_(std::min<std::uint64_t>(source_.most_left().value_or(block_size), block_size) +
                longest_word + TextSource::least_capacity),
      buffer_(new char[capacity_ + 2 * scan_margin]),
      cursor_(buffer_.get() + scan_margin),
      end_(cursor_),
      mark_(cursor_),
      batch_(cursor_) {
  std::memset(buffer_.get(), 0, 2 * scan_margin);
}

Place Reader::advance_mark(const char* to) {
  assert(to >= mark_);
  const std::string_view passed(mark_, to);
  const std::size_t lines = count_line_ends(passed.data(), passed.size());
  mark_place_.line += lines;
  mark_place_.column =
      lines == 0 ? mark_place_.column + passed.size() : passed.size() - passed.rfind('\n');
  mark_ = to;
  return mark_place_;
}

/// Drops the text before `keep`, and reads on. Returns whether there is more.
bool Reader::refill(const char* keep) {
  advance_mark(keep);
  char* const start = buffer_.get() + scan_margin;
  const auto kept = static_cast<std::size_t>(end_ - keep);
  std::memmove(start, keep, kept);
  const std::size_t added = source_.read(start + kept, capacity_ - kept);
  std::memset(start + kept + added, 0, scan_margin);
  cursor_ = start + (cursor_ - keep);
  mark_ = batch_ = start;
  end_ = start + kept + added;
  return added > 0;
}

std::string_view Reader::word() {
  const char* last_end = cursor_;
  while (true) {
    while (is_space(*cursor_)) ++cursor_;
    if (cursor_ != end_) break;
    if (last_end != nullptr) end_place_ = advance_mark(last_end);
    last_end = nullptr;
    if (!refill(cursor_)) return word_ = {};
  }
  batch_ = cursor_;
  while (true) {
    const char* stop = batch_ + std::min(longest_word, static_cast<std::size_t>(end_ - batch_));
    while (cursor_ != stop && !is_space(*cursor_)) ++cursor_;
    if (cursor_ != end_ || !refill(batch_)) break;
  }
  ++words_;
  return word_ = {batch_, cursor_};
}

std::uint64_t Reader::read_number(const NumberField& field, std::uint64_t subscript) {
  const std::string_view text = word();
  const bool negative = text.starts_with('-');
  const std::string_view digits = text.substr(negative || text.starts_with('+') ? 1 : 0);
  std::uint64_t value = 0;
  const auto [stop, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (failure == std::errc() && stop == cursor_ && text.size() < longest_word &&
      (!negative || value == 0) && value >= field.low && value <= field.high) {
    return value;
  }
  const std::string name =
      subscript == 0 ? std::string(field.name) : fmt::format("{}[{}]", field.name, subscript);
  fail_expecting(field.low == field.high
                     ? fmt::format("{} = {}", name, field.low)
                     : fmt::format("{} in {}..{}", name, field.low, field.high));
}

std::uint64_t Reader::number(const NumberField& field) { return read_number(field, 0); }

std::size_t Reader::read_batch(std::span<const NumberField> fields, std::uint64_t row,
                               std::uint64_t most) {
  const std::size_t width = fields.size();
  assert(width >= 1 && width <= 3);
  const std::size_t wanted = std::min<std::uint64_t>(most, batch_rows) * width;
  const std::size_t scanned = scan_numbers(cursor_, wanted, values_.data(), ends_.data());
  const std::size_t count = rows_in_range(fields, values_.data(), scanned / width);
  if (count > 0) {
    batch_ = cursor_;
    cursor_ += ends_[count * width - 1];
    return count;
  }
  // The row crosses the end of the block, is written in an unusual way, or is wrong.
  for (std::size_t column = 0; column < width; ++column) {
    values_[column] = read_number(fields[column], row + 1);
  }
  return 1;
}

void Reader::require_room(std::uint64_t count, std::string_view what) {
  // A short list is read as far as it goes, which gives a more exact message.
  constexpr std::uint64_t many = 1 << 16;
  const std::optional<std::uint64_t> unread = source_.most_left();
  if (count < many || !unread) return;
  const std::uint64_t left = *unread + static_cast<std::uint64_t>(end_ - cursor_);
  if (left >= 2 * count) return;
  fail(place(), fmt::format("expected {} more values for {}, found the end of the input within {} "
                            "bytes",
                            count, what, left));
}

void Reader::finish() {
  if (!word().empty()) fail_expecting("the end of the input");
}

Place Reader::place(std::size_t index) {
  const char* start = index == 0 ? batch_ : batch_ + ends_[index - 1];
  while (is_space(*start)) ++start;
  return advance_mark(start);
}

void Reader::fail(Place place, std::string_view cause) const {
  throw InputError(source_.name(), place, cause);
}

void Reader::fail_expecting(std::string_view expected) {
  if (word_.empty()) {
    fail(end_place_, fmt::format("expected {}, found {}", expected,
                                 words_ == 0 ? "an empty file" : "the end of the input"));
  }
  const std::string_view rest(batch_, end_);
  const std::string_view nearby = rest.substr(0, words_ == 1 ? longest_word : word_.size());
  const std::string_view line = trim(rest.substr(0, rest.find('\n')));
  std::string found;
  if (std::any_of(nearby.begin(), nearby.end(), is_control)) {
    found = fmt::format("binary data ({})", quote(word_, 12));
  } else if (words_ == 1 && word_.find_first_of("0123456789") > 1) {
    found = fmt::format("the text {}; remove a title line, if that is one", quote(line));
  } else {
    found = describe_word(word_);
  }
  fail(place(), fmt::format("expected {}, found {}", expected, found));
}

}  // namespace upsolve
