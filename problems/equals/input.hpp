#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/reader.hpp"
#include "base/zeroed_array.hpp"
#include "upsolve/equals.hpp"

namespace upsolve::equals {

struct Header {
  std::size_t positions;
  std::size_t swaps;
};

/// Positions and values count from 0.
struct Input {
  ZeroedArray<std::uint32_t> permutation;
  std::vector<Swap> swaps;
};

inline Header read_header(Reader& reader) {
  const Header header = {reader.number({"N", 1, max_count}), reader.number({"M", 0, max_count})};
  reader.require_room(header.positions + 2 * header.swaps, "the permutation and the M pairs");
  return header;
}

inline ZeroedArray<std::uint32_t> read_permutation(Reader& reader, Header header) {
  ZeroedArray<std::uint32_t> permutation(header.positions);
  ZeroedArray<std::uint64_t> seen(header.positions / 64 + 1);
  const NumberField fields[] = {{"p", 1, header.positions}};
  reader.rows(fields, 0, header.positions, [&](std::span<const std::uint64_t> batch, auto first) {
    for (std::size_t index = 0; index < batch.size(); ++index) {
      const auto value = static_cast<std::uint32_t>(batch[index] - 1);
      const std::uint64_t bit = std::uint64_t{1} << value % 64;
      permutation[first + index] = value;
      if ((seen[value / 64] & bit) != 0) {
        const auto items = permutation.items();
        reader.fail(reader.place(index),
                    fmt::format("expected a permutation, found p[{}] = {}, the same as p[{}]",
                                first + index + 1, value + 1,
                                std::ranges::find(items, value) - items.begin() + 1));
      }
      seen[value / 64] |= bit;
    }
  });
  return permutation;
}

/// Reads the rest of the input in batches of rows x y, as Reader::rows does.
template <typename Take>
void read_swaps(Reader& reader, Header header, Take take) {
  const NumberField fields[] = {{"x", 1, header.positions}, {"y", 1, header.positions}};
  reader.rows(fields, 0, header.swaps, take);
  reader.finish();
}

inline Input read_body(Reader& reader, Header header) {
  Input input = {.permutation = read_permutation(reader, header)};
  read_swaps(reader, header, [&](std::span<const std::uint64_t> rows, std::uint64_t) {
    for (std::size_t at = 0; at < rows.size(); at += 2) {
      input.swaps.push_back(
          {static_cast<std::uint32_t>(rows[at] - 1), static_cast<std::uint32_t>(rows[at + 1] - 1)});
    }
  });
  return input;
}

}  // namespace upsolve::equals
