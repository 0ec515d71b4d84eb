#include "generate/long_integers.hpp"

#include <algorithm>

#include "format/long_integer.hpp"

namespace upsolve::generate {
namespace {

using sample::Palette;

/// Powers of two are where words overflow, and what remainders by 2^k or 2^k - 1 confuse. Longer
/// ones take too long to work out.
constexpr std::size_t longest_power = 2000;
constexpr std::size_t bits_in_ten_digits = 33;

bool is_negative(const sample::Style& style, Random& random, std::string_view low,
                 std::string_view high) {
  if (!low.starts_with('-') || high.starts_with('-') || high == "0") return low.starts_with('-');
  if (style.palette == Palette::lowest || style.palette == Palette::near_low) return true;
  return style.palette != Palette::highest && style.palette != Palette::near_high &&
         random.one_in(2);
}

/// Carries run furthest through nines, and borrows through zeros, so a few letters are those.
std::string draw_digits(const sample::Style& style, Random& random, std::size_t length) {
  if (style.palette == Palette::powers && length <= longest_power) {
    const auto power = format::scaled_power("1", 2, random.below(length * bits_in_ten_digits / 10));
    if (power) return format::add_to_integer(*power, random.one_in(4) ? -1 : 0);
  }
  std::string digits;
  draw_word(style, random, style.seed % 2 == 0 ? "9012345678" : "0918273645", length, 0, 0, digits);
  if (length > 1 && digits[0] == '0') digits[0] = '1';
  return digits;
}

}  // namespace

std::string draw_long_integer(const sample::Style& style, Random& random, std::size_t length,
                              std::string_view low, std::string_view high) {
  const bool negative = is_negative(style, random, low, high);
  std::string value = draw_digits(style, random, negative && length > 1 ? length - 1 : length);
  if (negative && value != "0") value.insert(0, "-");
  const std::string_view bound = format::clamp_integer(value, low, high);
  if (bound.data() == value.data()) return value;
  if (style.palette == Palette::highest || style.palette == Palette::lowest)
    return std::string(bound);
  // Past a bound, it takes the bound's first digits; or, as below 10^k, it has one digit less.
  const std::size_t sign = bound.starts_with('-') ? 1 : 0;
  const std::size_t kept = sign + 1 + random.below(bound.size() - sign);
  std::string near(bound.substr(0, kept));
  while (near.size() < bound.size()) near += static_cast<char>('0' + random.below(10));
  if (format::clamp_integer(near, low, high) == near && near != bound) return near;
  if (bound.size() > sign + 1) value.resize(std::min(value.size(), bound.size() - 1));
  return std::string(value == "-" ? bound : format::clamp_integer(value, low, high));
}

}  // namespace upsolve::generate
