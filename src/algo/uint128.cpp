#include "upsolve/uint128.hpp"

#include <algorithm>

namespace upsolve {

std::string to_string(Uint128 value) {
  __uint128_t rest = __uint128_t{value.high} << 64 | value.low;
  std::string digits;
  do {
    digits += static_cast<char>('0' + static_cast<int>(rest % 10));
    rest /= 10;
  } while (rest != 0);
  std::reverse(digits.begin(), digits.end());
  return digits;
}

}  // namespace upsolve
