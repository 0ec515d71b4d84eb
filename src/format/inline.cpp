#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "format/parse.hpp"
#include "format/scanner.hpp"

namespace upsolve::format {
namespace {

std::size_t leading_spaces(std::string_view part) {
  return std::min(part.size(), part.find_first_not_of(' '));
}

bool opens_block(std::string_view part) {
  const std::vector<std::string_view> words = split_words(part.substr(0, find_bare(part, "#")));
  return words.size() >= 2 && words[1] == "*" && (words.size() == 2 || words[2] == "until");
}

bool is_total(std::string_view part) {
  const std::vector<std::string_view> words = split_words(part);
  return words.size() >= 2 && (words[0] == "sum" || words[0] == "count") && words[1] != "*";
}

/// Where the parts show no indentation, a block takes all that follows it, up to a total.
void indent_parts(const std::vector<std::string_view>& parts, std::string& lines) {
  const std::size_t margin = leading_spaces(parts[0]);
  const bool spaced = std::all_of(parts.begin() + 1, parts.end(), [](std::string_view part) {
    return part.empty() || part[0] == ' ';
  });
  const auto indentation = [&](std::size_t at) {
    return at == 0 || parts[at].empty() ? 0 : leading_spaces(parts[at]) - (spaced ? 1 : 0);
  };
  bool shown = false;
  for (std::size_t at = 1; at < parts.size(); ++at) {
    shown |= opens_block(parts[at - 1]) && indentation(at) > indentation(at - 1);
  }
  std::size_t depth = 0;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (is_total(parts[at])) depth = 0;
    lines.append(margin + (shown ? indentation(at) : 2 * depth), ' ');
    lines.append(parts[at].substr(leading_spaces(parts[at]))) += '\n';
    if (opens_block(parts[at]) && depth <= max_block_depth) ++depth;
  }
}

}  // namespace

std::string split_inline(std::string_view text) {
  std::string lines;
  for (std::string_view line : split_lines(text)) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != line.npos;) {
      end = line.find(';', std::min(find_bare(line, ";#"), line.size()));
      parts.push_back(line.substr(0, end));
      if (end != line.npos) line.remove_prefix(end + 1);
    }
    indent_parts(parts, lines);
  }
  return lines;
}

}  // namespace upsolve::format
