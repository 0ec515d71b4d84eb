#include <algorithm>

#include "algo/require.hpp"
#include "upsolve/snuke.hpp"

namespace upsolve::snuke {

Cell solve(std::span<const std::string> words, std::size_t width) {
  algo::require(width > 0 && words.size() % width == 0, "snuke: the words must fill whole rows");
  algo::require(std::ranges::count(words, "snuke") == 1, "snuke: exactly one word must be snuke");
  const auto index = static_cast<std::size_t>(std::ranges::find(words, "snuke") - words.begin());
  return {index / width, index % width};
}

std::string to_string(Cell cell) {
  std::string letters;
  for (std::size_t rest = cell.column;; rest = rest / 26 - 1) {
    letters.insert(letters.begin(), static_cast<char>('A' + rest % 26));
    if (rest < 26) return letters + std::to_string(cell.row + 1);
  }
}

}  // namespace upsolve::snuke
