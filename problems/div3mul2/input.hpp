#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "base/reader.hpp"
#include "problems/div3mul2/standalone/rule.hpp"

namespace upsolve::div3mul2 {

/// From 3^40 down to 1, and up to 2^63.
inline constexpr std::uint64_t longest_chain = 104;

inline std::vector<std::uint64_t> read_input(Reader& reader) {
  constexpr std::uint64_t any = std::numeric_limits<std::uint64_t>::max();
  const std::uint64_t count = reader.number({"N", 1, any});
  if (count > longest_chain) reader.fail_expecting("N in 1..104, as no 64-bit chain is longer");
  std::vector<std::uint64_t> values;
  std::vector<Place> places;
  const NumberField fields[] = {{"B", 1, any}};
  reader.rows(fields, 0, count, [&](std::span<const std::uint64_t> batch, std::uint64_t /*row*/) {
    for (std::size_t index = 0; index < batch.size(); ++index) {
      values.push_back(batch[index]);
      places.push_back(reader.place(index));
    }
  });
  reader.finish();
  if (const auto gap = find_gap(values)) reader.fail(places[gap->index], gap->reason);
  return values;
}

}  // namespace upsolve::div3mul2
