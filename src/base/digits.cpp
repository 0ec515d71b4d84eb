// SSE2 is part of every x86-64, so nothing here is chosen at run time.
#include "base/digits.hpp"

#include <emmintrin.h>

#include <algorithm>
#include <array>

namespace upsolve {
namespace {

__m128i load_16(const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); }

std::uint64_t bits_of(__m128i matches) { return static_cast<unsigned>(_mm_movemask_epi8(matches)); }

__m128i bytes_between(__m128i bytes, char first, char last) {
  const __m128i shifted = _mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(127 - last)));
  return _mm_cmpgt_epi8(shifted, _mm_set1_epi8(static_cast<char>(126 - (last - first))));
}

/// Without the POPCNT instruction, the compiler's own is a call.
std::size_t count_bits(std::uint64_t bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  return (((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56;
}

/// Finds the ends of numbers 64 bytes at a time, so that no number waits for the one before.
std::size_t find_ends(const char* text, std::size_t wanted, std::uint32_t* ends) {
  std::size_t found = 0;
  std::uint64_t carry = 0;
  for (std::uint32_t offset = 0; found < wanted; offset += 64) {
    std::uint64_t digits = 0;
    std::uint64_t spaces = 0;
#pragma GCC unroll 4
    for (unsigned part = 0; part < 64; part += 16) {
      const __m128i bytes = load_16(text + offset + part);
      const __m128i blanks = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(' '));
      digits |= bits_of(bytes_between(bytes, '0', '9')) << part;
      spaces |= bits_of(_mm_or_si128(blanks, bytes_between(bytes, '\t', '\r'))) << part;
    }
    const std::uint64_t others = ~(digits | spaces);
    std::uint64_t marks = spaces & (digits << 1 | carry) & (others - 1) & ~others;
    carry = digits >> 63;
    std::uint32_t* next = ends + found;
    found += count_bits(marks);
    // Writing spare entries costs less than a branch that cannot be predicted.
    do {
#pragma GCC unroll 12
      for (int step = 0; step < 12; ++step) {
        *next++ = offset + static_cast<std::uint32_t>(__builtin_ctzll(marks | 1ULL << 63));
        marks &= marks - 1;
      }
    } while (marks != 0);
    if (others != 0) break;
  }
  return std::min(found, wanted);
}

/// The last `length` (at most 16) bytes before `end`, as four groups of four digits. White space
/// counts as leading zeros.
__m128i digit_groups(const char* end, std::uint32_t length) {
  static constexpr auto subtrahends = [] {
    std::array<unsigned char, 32> table{};
    for (std::size_t at = 0; at < table.size(); ++at) table[at] = at < 16 ? 255 : '0';
    return table;
  }();
  const __m128i digits = _mm_subs_epu8(load_16(end - 16), load_16(subtrahends.data() + length));
  const __m128i pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
  return _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
}

/// Adds the digits before each number's last 16. Returns how many numbers are below 10^19.
std::size_t add_high_digits(const char* text, std::size_t count, std::uint64_t* values,
                            const std::uint32_t* ends) {
  for (std::size_t index = 0; index < count; ++index) {
    std::uint64_t high = 0;
    for (std::uint32_t at = index == 0 ? 0 : ends[index - 1]; at + 16 < ends[index]; ++at) {
      high = high * 10 + static_cast<std::uint64_t>(std::max(text[at] - '0', 0));
      if (high > 999) return index;
    }
    values[index] += high * 10'000'000'000'000'000;
  }
  return count;
}

}  // namespace

std::size_t scan_numbers(const char* text, std::size_t wanted, std::uint64_t* values,
                         std::uint32_t* ends) {
  const std::size_t count = find_ends(text, wanted, ends);
  if (count == 0) return 0;
  ends[count] = ends[count - 1] + 1;
  std::uint32_t previous = 0;
  std::uint32_t lengths = 0;
  for (std::size_t index = 0; index < count; index += 2) {
    const std::uint32_t first = ends[index];
    const std::uint32_t second = ends[index + 1];
    lengths |= (first - previous - 1) | (second - first - 1);
    const __m128i groups =
        _mm_packs_epi32(digit_groups(text + first, std::min(first - previous, 16U)),
                        digit_groups(text + second, std::min(second - first, 16U)));
    const __m128i halves = _mm_madd_epi16(groups, _mm_set1_epi32(1 << 16 | 10'000));
    const __m128i both = _mm_add_epi64(_mm_mul_epu32(halves, _mm_set1_epi32(100'000'000)),
                                       _mm_srli_epi64(halves, 32));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(values + index), both);
    previous = second;
  }
  return lengths < 16 ? count : add_high_digits(text, count, values, ends);
}

std::size_t count_line_ends(const char* text, std::size_t size) {
  std::size_t count = 0;
  std::size_t at = 0;
  while (at + 64 <= size) {
    // A lane holds at most 255.
    const std::size_t stop = std::min(size, at + 63 * 64);
    __m128i lanes = _mm_setzero_si128();
    for (; at + 64 <= stop; at += 64) {
#pragma GCC unroll 4
      for (std::size_t part = 0; part < 64; part += 16) {
        lanes = _mm_sub_epi8(lanes, _mm_cmpeq_epi8(load_16(text + at + part), _mm_set1_epi8('\n')));
      }
    }
    const __m128i sums = _mm_sad_epu8(lanes, _mm_setzero_si128());
    count += static_cast<std::size_t>(_mm_cvtsi128_si32(sums) + _mm_extract_epi16(sums, 4));
  }
  return count + static_cast<std::size_t>(std::count(text + at, text + size, '\n'));
}

}  // namespace upsolve
