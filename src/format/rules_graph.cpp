#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "algo/disjoint_sets.hpp"
#include "format/rules.hpp"

namespace upsolve::format {
namespace {

/// Edges between vertices numbered from 0. Where the range is far wider than the edges can cover,
/// only the vertices that occur are numbered.
class EdgeList {
 public:
  EdgeList(const Cursor& cursor, const Rule& rule, Span edges)
      : from_(cursor.input.columns[rule.fields[0]].numbers),
        to_(cursor.input.columns[rule.fields[1]].numbers),
        first_(narrow(cursor.evaluate(rule.first_vertex))),
        last_(narrow(cursor.evaluate(rule.last_vertex))) {
    for (std::size_t row = edges.begin; row < edges.end; ++row) {
      first_ = std::min({first_, from_[row], to_[row]});
      last_ = std::max({last_, from_[row], to_[row]});
    }
    if (Wide{last_} - first_ <= 4 * static_cast<Wide>(edges.size()) + 64) return;
    labels_.push_back(first_);
    for (std::size_t row = edges.begin; row < edges.end; ++row) {
      labels_.insert(labels_.end(), {from_[row], to_[row]});
    }
    std::ranges::sort(labels_);
    labels_.erase(std::unique(labels_.begin(), labels_.end()), labels_.end());
  }

  [[nodiscard]] std::int64_t first() const { return first_; }
  [[nodiscard]] std::int64_t last() const { return last_; }
  [[nodiscard]] std::size_t vertices() const {
    if (!labels_.empty()) return labels_.size();
    return last_ < first_ ? 0 : static_cast<std::size_t>(last_ - first_) + 1;
  }
  [[nodiscard]] std::uint32_t from(std::size_t row) const { return number(from_[row]); }
  [[nodiscard]] std::uint32_t to(std::size_t row) const { return number(to_[row]); }

  /// The least vertex that is not joined to the first one.
  [[nodiscard]] std::optional<std::int64_t> stray(algo::DisjointSets& components) const {
    components.flatten();
    for (std::size_t vertex = 1; static_cast<Wide>(vertex) <= Wide{last_} - first_; ++vertex) {
      const std::int64_t label = first_ + static_cast<std::int64_t>(vertex);
      const bool occurs = labels_.empty() || (vertex < labels_.size() && labels_[vertex] == label);
      if (!occurs || components.parent(static_cast<std::uint32_t>(vertex)) != 0) return label;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::uint32_t number(std::int64_t label) const {
    if (labels_.empty()) return static_cast<std::uint32_t>(label - first_);
    return static_cast<std::uint32_t>(std::ranges::lower_bound(labels_, label) - labels_.begin());
  }

  const std::vector<std::int64_t>& from_;
  const std::vector<std::int64_t>& to_;
  std::int64_t first_;
  std::int64_t last_;
  std::vector<std::int64_t> labels_;
};

/// An edge that lies on a directed cycle, by depth-first search.
std::optional<std::size_t> edge_on_cycle(const EdgeList& graph, Span edges) {
  constexpr std::uint32_t end = ~0U;
  std::vector<std::uint32_t> head(graph.vertices(), end);
  std::vector<std::uint32_t> next(edges.size());
  for (std::size_t edge = 0; edge < edges.size(); ++edge) {
    next[edge] =
        std::exchange(head[graph.from(edges.begin + edge)], static_cast<std::uint32_t>(edge));
  }
  std::vector<char> on_path(graph.vertices());
  std::vector<std::size_t> path;
  for (std::size_t start = 0; start < graph.vertices(); ++start) {
    for (path.push_back(start); !path.empty();) {
      const std::size_t vertex = path.back();
      const std::uint32_t edge = head[vertex];
      on_path[vertex] = edge == end ? 0 : 1;
      if (edge == end) {
        path.pop_back();
        continue;
      }
      head[vertex] = next[edge];
      path.push_back(graph.to(edges.begin + edge));
      if (on_path[path.back()] != 0) return edges.begin + edge;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Violation> check_graph(Cursor& cursor, const Rule& rule, Span edges, bool complete) {
  const std::vector<std::int64_t>& from = cursor.input.columns[rule.fields[0]].numbers;
  const std::vector<std::int64_t>& to = cursor.input.columns[rule.fields[1]].numbers;
  const auto names = [&] {
    return cursor.description.fields[rule.fields[0]].name + ',' +
           cursor.description.fields[rule.fields[1]].name;
  };
  const auto blame = [&](std::size_t row, std::string_view expected, std::string_view found) {
    return Violation{fmt::format("expected edges {} without {} ({}), found '{} {}'{}", names(),
                                 expected, rule.text, from[row], to[row], found),
                     rule.fields[0], row};
  };
  for (std::size_t row = edges.begin; rule.simple && row < edges.end; ++row) {
    if (from[row] == to[row]) return blame(row, "a loop", "");
  }
  if (!rule.forest && !rule.connected && !rule.dag) return std::nullopt;
  const EdgeList graph(cursor, rule, edges);
  if (rule.dag) {
    if (const std::optional<std::size_t> row = edge_on_cycle(graph, edges)) {
      return blame(*row, "a cycle", ", which lies on one");
    }
  }
  if (!rule.forest && !rule.connected) return std::nullopt;
  algo::DisjointSets components(graph.vertices());
  for (std::size_t row = edges.begin; row < edges.end; ++row) {
    if (row + 32 < edges.end) {
      components.prefetch(graph.from(row + 32));
      components.prefetch(graph.to(row + 32));
      components.prefetch_parent(graph.from(row + 16));
      components.prefetch_parent(graph.to(row + 16));
    }
    if (!components.unite(graph.to(row), graph.from(row)) && rule.forest) {
      return blame(row, "a cycle", ", whose ends are joined already");
    }
  }
  const auto stray = rule.connected && complete ? graph.stray(components) : std::nullopt;
  if (!stray) return std::nullopt;
  return Violation{
      fmt::format("expected edges {} that join all of {}..{} ({}), found no way from {} to {}",
                  names(), graph.first(), graph.last(), rule.text, graph.first(), *stray),
      edges.size() == 0 ? none : rule.fields[0], edges.end - 1};
}

}  // namespace upsolve::format
