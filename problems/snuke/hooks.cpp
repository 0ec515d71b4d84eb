#include "problem/hooks.hpp"

namespace upsolve::snuke {
namespace {

std::string_view table_name(std::uint64_t variant) { return variant % 3 == 2 ? "near-misses" : ""; }

/// Surrounds `snuke` with words that a careless comparison takes for it.
std::string make_table(const generate::Request& request, Random& random,
                       const problem::Drafts& drafts) {
  std::string table = drafts();
  if (table_name(request.variant).empty()) return table;
  constexpr std::string_view wanted = "snuke";
  for (std::size_t at = table.find('\n') + 1; at < table.size(); at += wanted.size() + 1) {
    std::string word(wanted);
    const std::size_t place = random.below(word.size());
    if (random.one_in(4)) {
      std::swap(word[place], word[random.below(word.size())]);
    } else {
      word[place] = static_cast<char>(random.between('a', 'z'));
    }
    if (word != wanted && table.compare(at, wanted.size(), wanted) != 0)
      table.replace(at, word.size(), word);
  }
  return table;
}

}  // namespace

problem::Hooks hooks() { return {.generate = make_table, .variant_name = table_name}; }

}  // namespace upsolve::snuke
