#pragma once

#include <string_view>

#include "base/scan.hpp"
#include "language/language.hpp"

// Guesses from a program's text. They only decide what is worth trying or saying.
namespace upsolve::judge {

[[nodiscard]] inline bool may_draw_randomly(std::string_view source) {
  return contains_any(source, {"rand", "Rand", "mt19937", "shuffle"});
}

/// The order of a set, or an address, may differ from one process to the next.
[[nodiscard]] inline bool may_depend_on_hashing(std::string_view source) {
  return contains_any(source, {"set(", "Set", "hash", "Hash", "id(", "Map.of", "*>", "map["}) ||
         (contains(source, "{") && !contains(source, ";"));  // Python's way to write a set
}

/// As for an answer that is asked modulo 2^32.
[[nodiscard]] inline bool may_wrap_on_purpose(std::string_view source) {
  return contains_any(source, {"unsigned", "Unsigned", "uint32_t", "4294967296", "<< 32", "<<32",
                               "ffffffff", "FFFFFFFF", ">>> 0"});
}

/// Without an unsigned integer of that width, no wrap gives a value with the top bit set.
[[nodiscard]] inline bool may_hold_unsigned(std::string_view source, int bits) {
  if (may_wrap_on_purpose(source) || contains_any(source, {"uint", "UInt"})) return true;
  return bits == 32 ? contains_any(source, {"%u", "u32"})
                    : contains_any(source, {"%lu", "%llu", "%zu", "u64", "size", "length", "ulong",
                                            "ULong"});
}

[[nodiscard]] inline bool prints_six_digits(std::string_view source) {
  return contains_any(source, {"double", "float"}) && contains_any(source, {"cout", "%g", "%lg"}) &&
         !contains_any(source, {"precision", "fixed", "%."});
}

/// Such a program repeats itself until the next second begins.
[[nodiscard]] inline bool may_seed_by_the_second(std::string_view source) {
  return may_draw_randomly(source) &&
         contains_any(source, {"time(0", "time(NULL", "time(null", "int(time"});
}

[[nodiscard]] inline bool may_wrap_integers(const language::Program& program) {
  return !program.language->has_unbounded_integers || contains(program.source, "numpy");
}

}  // namespace upsolve::judge
