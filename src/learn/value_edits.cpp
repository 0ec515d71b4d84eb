// Edits of one field's values, numbers and letters alike, that change no length.
#include <algorithm>
#include <span>

#include "format/cursor.hpp"
#include "learn/lures.hpp"
#include "structure/rule.hpp"

namespace upsolve::learn {
namespace {

constexpr std::uint64_t longest_period = 8;
constexpr std::uint64_t most_scattered = 6;
/// In a longer run, one value makes little difference.
constexpr std::size_t longest_short_run = 24;

/// A copy of one run of a field's values, to be put back after an edit.
struct Strip {
  const Lures& lures;
  const format::Input& input;
  Id field;
  std::size_t first_row;
  std::vector<std::int64_t> values;

  [[nodiscard]] Random& random() const { return lures.random; }
  [[nodiscard]] bool has_letters() const { return lures.description.fields[field].is_word(); }
  [[nodiscard]] std::size_t any_place() const { return random().below(values.size()); }

  [[nodiscard]] std::span<std::int64_t> any_part() {
    const format::Span part = pick_part({0, values.size()}, random());
    return std::span(values).subspan(part.begin, part.size());
  }

  [[nodiscard]] std::int64_t another(const std::int64_t& value) const {
    const format::Field& source = lures.description.fields[field];
    if (has_letters()) return another_letter(source.alphabet, value);
    format::Cursor cursor(lures.description, input);
    cursor.seek(source.axis, first_row + static_cast<std::size_t>(&value - values.data()));
    const Interval range =
        sample::any_int64.meet({cursor.evaluate(source.low), cursor.evaluate(source.high)});
    return range.empty() ? value : another_number(lures, input, field, value, range);
  }

  [[nodiscard]] std::int64_t another_letter(const std::string& alphabet, std::int64_t old) const {
    if (alphabet.empty()) return old;
    const std::vector<std::string>& words = lures.constants.words;
    char letter = random().one_in(2) ? alphabet.front() : alphabet.back();
    if (!words.empty() && random().one_in(3)) {
      letter = pick_any(pick_any(words, random()), random());
    } else if (!random().one_in(4)) {
      letter = pick_any(alphabet, random());
    }
    if (alphabet.find(letter) == alphabet.npos) letter = pick_any(alphabet, random());
    return static_cast<unsigned char>(letter);
  }
};

void change_one(Strip& strip) {
  std::int64_t& changed = strip.values[strip.any_place()];
  const std::int64_t value = strip.another(changed);
  if (is_kept_apart(strip.lures.description, strip.field))
    std::ranges::replace(strip.values, value, std::int64_t{changed});
  changed = value;
}

/// What was equal stays equal, so the input keeps its pattern at other values.
void change_all_alike(Strip& strip) {
  const std::int64_t& some = strip.values[strip.any_place()];
  const std::int64_t value = strip.another(some);
  std::ranges::replace(strip.values, std::int64_t{some}, value);
}

void copy_one(Strip& strip) {
  const std::int64_t value = strip.values[strip.any_place()];
  strip.values[strip.any_place()] = value;
}

void swap_two(Strip& strip) {
  const std::size_t first = strip.any_place();
  std::swap(strip.values[first], strip.values[strip.any_place()]);
}

void fill_part(Strip& strip) {
  const std::span<std::int64_t> part = strip.any_part();
  std::ranges::fill(part, strip.random().one_in(2) ? part[0] : strip.another(part[0]));
}

/// The letters of the source's words that the field could hold whole.
std::string named_letters(const Strip& strip) {
  const std::string& alphabet = strip.lures.description.fields[strip.field].alphabet;
  std::string letters;
  for (const std::string& word : strip.lures.constants.words) {
    if (word.find_first_not_of(alphabet) == word.npos) letters += word;
  }
  return letters;
}

/// A few values at random, so that they meet in every order.
void scatter_few(Strip& strip) {
  const std::span<std::int64_t> part = strip.any_part();
  const std::string named = strip.has_letters() ? named_letters(strip) : "";
  std::vector<std::int64_t> few = {part[0]};
  for (std::uint64_t more = 1 + strip.random().below(most_scattered); more > 0; --more) {
    few.push_back(named.empty() ? strip.another(part[0])
                                : static_cast<unsigned char>(pick_any(named, strip.random())));
  }
  for (std::int64_t& value : part) value = pick_any(few, strip.random());
}

/// Whatever a few neighbours cost or add, they then do many times.
void repeat_piece(Strip& strip) {
  const std::size_t period =
      std::min(strip.values.size(), 2 + strip.random().below(longest_period - 1));
  const std::int64_t* const start =
      &strip.values[strip.random().below(strip.values.size() - period + 1)];
  const std::vector<std::int64_t> piece(start, start + period);
  const std::span<std::int64_t> part = strip.any_part();
  for (std::size_t at = 0; at < part.size(); ++at) part[at] = piece[at % period];
}

void sort_part(Strip& strip) {
  const std::span<std::int64_t> part = strip.any_part();
  std::ranges::sort(part);
  if (strip.random().one_in(2)) std::ranges::reverse(part);
}

void turn_part(Strip& strip) {
  const std::span<std::int64_t> part = strip.any_part();
  if (strip.random().one_in(2)) {
    std::ranges::reverse(part);
  } else {
    std::ranges::rotate(part, part.begin() + (strip.random().one_in(2) ? 1 : std::ssize(part) - 1));
  }
}

void mirror_part(Strip& strip) {
  const std::span<std::int64_t> part = strip.any_part();
  std::copy_n(part.begin(), part.size() / 2, part.rbegin());
}

void count_along(Strip& strip) {
  if (strip.has_letters()) return repeat_piece(strip);
  const std::span<std::int64_t> part = strip.any_part();
  const Wide far_step = (Wide{strip.another(part.back())} - part[0]) / std::ssize(part);
  const Wide step = strip.random().one_in(2) ? far_step : strip.random().between(-2, 2);
  for (std::size_t at = 1; at < part.size(); ++at) part[at] = format::narrow(part[at - 1] + step);
}

/// Keeps the values' differences, or their ratios.
void move_part(Strip& strip) {
  if (strip.has_letters()) return change_all_alike(strip);
  const std::span<std::int64_t> part = strip.any_part();
  const std::int64_t& greatest = *std::ranges::max_element(part);
  const Wide old = greatest;
  const Wide moved = strip.another(greatest);
  const Wide factor = old == 0 || strip.random().one_in(2) ? 0 : moved / old;
  for (std::int64_t& value : part)
    value = format::narrow(factor != 0 ? value * factor : value + moved - old);
}

using StripWay = void (*)(Strip&);

constexpr Weighted<StripWay> short_run_ways[] = {
    {12, change_one}, {2, change_all_alike}, {3, copy_one},  {2, swap_two},
    {3, fill_part},   {1, repeat_piece},     {2, sort_part}, {2, turn_part},
    {1, mirror_part}, {2, count_along},      {3, move_part}, {3, scatter_few}};

constexpr Weighted<StripWay> long_run_ways[] = {
    {3, change_one},   {3, change_all_alike}, {1, swap_two},   {3, fill_part},
    {8, repeat_piece}, {3, sort_part},        {1, turn_part},  {1, mirror_part},
    {2, count_along},  {2, move_part},        {3, scatter_few}};

StripWay pick_strip_way(std::size_t length, Random& random) {
  if (length == 1) return change_one;
  return length <= longest_short_run ? pick_way(short_run_ways, random)
                                     : pick_way(long_run_ways, random);
}

/// The run that holds a random row. Now and then the whole column, so that a table's rows or a
/// file's tests change together.
format::Span pick_run(const format::Input& input, Id axis, Random& random) {
  const std::vector<std::uint32_t>& starts = input.starts[axis];
  if (random.one_in(4)) return {0, starts.back()};
  const auto end = std::ranges::upper_bound(starts, random.below(starts.back()));
  const format::Span run{*(end - 1), *end};
  return run.size() > 1 ? run : format::Span{0, starts.back()};
}

}  // namespace

bool is_kept_apart(const format::Description& description, Id field) {
  return std::ranges::any_of(description.axes, [&](const format::Axis& axis) {
    return std::ranges::any_of(structure::rules_of(axis), [&](const structure::Rule& rule) {
      return rule.keeps_apart(field);
    });
  });
}

void edit_values(const Lures& lures, format::Input& input, Id field) {
  format::Column& column = input.columns[field];
  if (column.size() == 0) return;
  const format::Span run = pick_run(input, lures.description.fields[field].axis, lures.random);
  Strip strip{lures, input, field, run.begin, std::vector<std::int64_t>(run.size())};
  for (std::size_t at = 0; at < run.size(); ++at) strip.values[at] = column.get(run.begin + at);
  pick_strip_way(run.size(), lures.random)(strip);
  for (std::size_t at = 0; at < run.size(); ++at) column.set(run.begin + at, strip.values[at]);
}

}  // namespace upsolve::learn
