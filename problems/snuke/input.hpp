#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/reader.hpp"

namespace upsolve::snuke {

inline constexpr std::size_t max_cells = 100'000'000;

/// A grid can be far larger than is worth keeping, so reading it finds the cell.
struct Input {
  std::size_t height = 0;
  std::size_t width = 0;
  std::size_t row = 0;  ///< of the only snuke, from 0
  std::size_t column = 0;
  std::vector<std::string> words;  ///< row by row; empty for a grid past the contest's 26 by 26
};

inline Input read_input(Reader& reader) {
  Input input;
  input.height = reader.number({"H", 1, max_cells});
  const Place start = reader.place();
  input.width = reader.number({"W", 1, max_cells / input.height});
  reader.require_room(input.height * input.width, "the grid");
  const bool small = input.height <= 26 && input.width <= 26;
  std::optional<Place> found;
  for (std::size_t row = 0; row < input.height; ++row) {
    for (std::size_t column = 0; column < input.width; ++column) {
      const std::string_view word = reader.word();
      const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
      if (word.size() != 5 || !std::all_of(word.begin(), word.end(), is_letter)) {
        reader.fail_expecting(
            fmt::format("S[{}][{}] of five lowercase letters", row + 1, column + 1));
      }
      if (small) input.words.emplace_back(word);
      if (word != "snuke") continue;
      if (found) {
        reader.fail(reader.place(),
                    fmt::format("expected one 'snuke', found a second; the first is "
                                "at line {}, column {}",
                                found->line, found->column));
      }
      found = reader.place();
      input.row = row;
      input.column = column;
    }
  }
  reader.finish();
  if (!found) reader.fail(start, "expected one 'snuke' in the grid, found none");
  return input;
}

}  // namespace upsolve::snuke
