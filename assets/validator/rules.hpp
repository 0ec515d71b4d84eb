#pragma once

#include <map>
#include <numeric>
#include <optional>
#include <set>

#include "reading.hpp"

namespace validator {

using Rows = std::pair<std::size_t, std::size_t>;  ///< the first, and the one after the last

/// The rows of `inner` below those rows of `outer`.
inline Rows below(const Axis& outer, Rows rows, const Axis& inner) {
  if (&outer == &inner) return rows;
  const Rows above = below(outer, rows, *inner.parent);
  return {inner.starts[above.first], inner.starts[above.second]};
}

inline Rows below_row(const Axis& outer, const Axis& inner) {
  return below(outer, {outer.row, outer.row + 1}, inner);
}

inline void seek(Axis& axis, std::size_t row) {
  axis.row = row;
  if (axis.parent == nullptr) return;
  const auto after = std::upper_bound(axis.starts.begin(), axis.starts.end(), row);
  seek(*axis.parent, static_cast<std::size_t>(after - axis.starts.begin()) - 1);
}

/// Visits each row of `axis` below the current row of `scope`.
template <typename Visit>
void for_each(const Axis& scope, Axis& axis, const Visit& visit) {
  const Rows rows = below_row(scope, axis);
  for (std::size_t row = rows.first; row < rows.second; ++row) {
    seek(axis, row);
    visit();
  }
}

/// One letter counts inside any word, and a longer token as a whole word.
inline Wide count_token(const Axis& scope, const Field& field, std::string_view token) {
  const Rows rows = below_row(scope, *field.holder);
  Wide count = 0;
  for (std::size_t row = rows.first; row < rows.second; ++row) {
    const std::string_view word = field.word(row);
    count += token.size() == 1 ? std::count(word.begin(), word.end(), token[0]) : word == token;
  }
  return count;
}

// Each structure word holds for the rows of `item` below the current row of `scope`.

inline void require_distinct(const Axis& scope, const Axis& item, const std::vector<Field*>& fields,
                             const std::optional<std::string>& except, const char* rule) {
  std::vector<std::string> keys;
  const Rows rows = below_row(scope, item);
  for (std::size_t row = rows.first; row < rows.second; ++row) {
    std::string key;
    for (const Field* field : fields) {
      const Rows tokens = below(item, {row, row + 1}, *field->holder);
      for (std::size_t at = tokens.first; at < tokens.second; ++at) {
        key += field->axis == field->holder ? std::to_string(field->numbers[at])
                                            : std::string(field->word(at));
        key += ' ';
      }
    }
    if (!except || key != *except + ' ') keys.push_back(std::move(key));
  }
  std::sort(keys.begin(), keys.end());
  require(std::adjacent_find(keys.begin(), keys.end()) == keys.end(), rule);
}

inline void require_sorted(const Axis& scope, const Field& field, const char* rule) {
  const Rows rows = below_row(scope, *field.holder);
  for (std::size_t row = rows.first + 1; row < rows.second; ++row) {
    require(field.axis == field.holder ? field.at(row - 1) <= field.at(row)
                                       : field.word(row - 1) <= field.word(row),
            rule);
  }
}

inline void require_symmetric(const Axis& scope, const Axis& item, const Field& field,
                              const char* rule) {
  const auto [first, end] = below_row(scope, item);
  const std::vector<std::size_t>& starts = field.axis->starts;
  for (std::size_t row = first; row < end; ++row) {
    require(starts[row + 1] - starts[row] == end - first, rule);
    for (std::size_t other = first; other < row; ++other) {
      require(field.at(starts[row] + other - first) == field.at(starts[other] + row - first), rule);
    }
  }
}

/// The edges of one run. Vertices are numbered as they first occur.
class Graph {
 public:
  Graph(const Axis& scope, const Field& from, const Field& to, const char* rule) : rule_(rule) {
    const auto number = [&](std::int64_t label) {
      return numbers_.emplace(label, numbers_.size()).first->second;
    };
    const Rows rows = below_row(scope, *from.axis);
    for (std::size_t row = rows.first; row < rows.second; ++row) {
      const std::size_t start = number(from.numbers[row]);
      edges_.emplace_back(start, number(to.numbers[row]));
    }
  }

  void require_simple(bool directed) const {
    std::set<Rows> seen;
    for (auto [from, to] : edges_) {
      if (!directed && from > to) std::swap(from, to);
      require(from != to && seen.emplace(from, to).second, rule_);
    }
  }

  void require_forest() const { require(joins() == edges_.size(), rule_); }

  void require_connected(Wide first, Wide last) const {
    if (!numbers_.empty()) {
      first = std::min<Wide>(first, numbers_.begin()->first);
      last = std::max<Wide>(last, numbers_.rbegin()->first);
    }
    require(subtract(last, first) <= static_cast<Wide>(joins()), rule_);
  }

  void require_dag() const {
    std::vector<std::vector<std::size_t>> targets(numbers_.size());
    std::vector<std::size_t> entries(numbers_.size());
    for (const auto& [from, to] : edges_) {
      targets[from].push_back(to);
      ++entries[to];
    }
    std::vector<std::size_t> order;
    for (std::size_t vertex = 0; vertex < entries.size(); ++vertex) {
      if (entries[vertex] == 0) order.push_back(vertex);
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
      for (const std::size_t target : targets[order[next]]) {
        if (--entries[target] == 0) order.push_back(target);
      }
    }
    require(order.size() == entries.size(), rule_);
  }

 private:
  /// How many edges join two components.
  [[nodiscard]] std::size_t joins() const {
    std::vector<std::size_t> parent(numbers_.size());
    std::iota(parent.begin(), parent.end(), std::size_t{0});
    std::size_t count = 0;
    for (auto [from, to] : edges_) {
      while (parent[from] != from) from = parent[from] = parent[parent[from]];
      while (parent[to] != to) to = parent[to] = parent[parent[to]];
      count += from != to ? 1 : 0;
      parent[from] = to;
    }
    return count;
  }

  const char* rule_;
  std::map<std::int64_t, std::size_t> numbers_;
  std::vector<Rows> edges_;
};

}  // namespace validator
