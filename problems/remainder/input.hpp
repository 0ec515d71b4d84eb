#pragma once

#include <cstdint>

#include "base/reader.hpp"
#include "upsolve/remainder.hpp"

namespace upsolve::remainder {

struct Input {
  std::uint64_t n;
  std::uint64_t k;
};

inline Input read_input(Reader& reader) {
  const Input input = {reader.number({"N", 1, max_value}), reader.number({"K", 0, max_value})};
  reader.finish();
  return input;
}

}  // namespace upsolve::remainder
