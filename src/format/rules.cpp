#include "format/rules.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "format/key_set.hpp"

namespace upsolve::format {
namespace {

std::string token_text(const Cursor& cursor, Id field, std::size_t row) {
  const Field& source = cursor.description.fields[field];
  if (source.is_word()) return std::string(word_at(cursor.description, cursor.input, field, row));
  return number_text(cursor.input.columns[field].numbers[row], source.places);
}

Span tokens_of(const Cursor& cursor, const Rule& rule, Id field, std::size_t row) {
  return rows_below(cursor.description, cursor.input, rule.item, {row, row + 1},
                    cursor.description.fields[field].holder);
}

std::string key_text(const Cursor& cursor, const Rule& rule, std::size_t row) {
  std::string text;
  for (const Id field : rule.fields) {
    const Span tokens = tokens_of(cursor, rule, field, row);
    for (std::size_t at = tokens.begin; at < tokens.end; ++at) {
      text += token_text(cursor, field, at) + ' ';
    }
  }
  if (!text.empty()) text.pop_back();
  return text;
}

std::pair<std::int64_t, std::int64_t> ends_of(const Cursor& cursor, const Rule& rule,
                                              std::size_t row) {
  const std::int64_t from = cursor.input.columns[rule.fields[0]].numbers[row];
  const std::int64_t to = cursor.input.columns[rule.fields[1]].numbers[row];
  return rule.directed || from < to ? std::pair(from, to) : std::pair(to, from);
}

std::string names_of(const Description& description, const Rule& rule) {
  std::string names;
  for (const Id field : rule.fields) {
    names += (names.empty() ? "" : ",") + description.fields[field].name;
  }
  return names;
}

std::optional<Violation> check_distinct(Cursor& cursor, const Rule& rule, Span rows) {
  KeySet seen;
  seen.reset(rows.size());
  constexpr std::size_t batch = 32;
  std::uint64_t keys[batch];
  for (std::size_t first = rows.begin; first < rows.end; first += batch) {
    const std::size_t end = std::min(rows.end, first + batch);
    for (std::size_t row = first; row < end; ++row) {
      seen.prefetch(keys[row - first] = row_key(cursor, rule, row));
    }
    for (std::size_t row = first; row < end; ++row) {
      if (is_exempt(cursor, rule, row)) continue;
      const auto earlier = seen.find(keys[row - first], [&](std::size_t other) {
        return rule.kind == Rule::Kind::graph
                   ? ends_of(cursor, rule, other) == ends_of(cursor, rule, row)
                   : key_text(cursor, rule, other) == key_text(cursor, rule, row);
      });
      if (!earlier) {
        seen.insert(keys[row - first], row);
        continue;
      }
      const Id field = rule.fields.front();
      return Violation{fmt::format("expected no {} twice ({}), found {} again",
                                   names_of(cursor.description, rule), rule.text,
                                   quote(key_text(cursor, rule, row))),
                       field, tokens_of(cursor, rule, field, row).begin, false,
                       tokens_of(cursor, rule, field, *earlier).begin};
    }
  }
  return std::nullopt;
}

std::optional<Violation> check_sorted(const Cursor& cursor, const Rule& rule, Span rows) {
  const Id field = rule.fields.front();
  for (std::size_t row = rows.begin + 1; row < rows.end; ++row) {
    if (!token_less(cursor, field, row, row - 1)) continue;
    return Violation{fmt::format("expected {} not to decrease ({}), found {} after {}",
                                 cursor.description.fields[field].name, rule.text,
                                 quote(token_text(cursor, field, row)),
                                 quote(token_text(cursor, field, row - 1))),
                     field, row};
  }
  return std::nullopt;
}

std::optional<Violation> check_symmetric(const Cursor& cursor, const Rule& rule, Span rows,
                                         bool complete) {
  const Id field = rule.fields.front();
  const Field& source = cursor.description.fields[field];
  const Column& column = cursor.input.columns[field];
  const auto shown = [&](std::size_t cell) {
    return source.is_word() ? quote(column.letters.substr(cell, 1))
                            : number_text(column.numbers[cell], source.places);
  };
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Span line = cursor.input.run(source.axis, rows.begin + i);
    if (complete ? line.size() != rows.size() : line.size() < rows.size()) {
      return Violation{fmt::format("expected a square table {} ({}), found {} rows and {} columns",
                                   source.name, rule.text, rows.size(), line.size())};
    }
    for (std::size_t j = 0; j < i; ++j) {
      const std::size_t mirror = cursor.input.starts[source.axis][rows.begin + j] + i;
      if (column.get(line.begin + j) == column.get(mirror)) continue;
      return Violation{
          fmt::format("expected {0}[{1}][{2}] to equal {0}[{2}][{1}] = {3} ({4}), found {5}",
                      source.name, i + 1, j + 1, shown(mirror), rule.text, shown(line.begin + j)),
          field, line.begin + j, source.is_word()};
    }
  }
  return std::nullopt;
}

}  // namespace

std::uint64_t row_key(const Cursor& cursor, const Rule& rule, std::size_t row) {
  const std::vector<Column>& columns = cursor.input.columns;
  if (rule.kind == Rule::Kind::graph) {
    const auto [from, to] = ends_of(cursor, rule, row);
    return mix_key(mix_key(0, from), to);
  }
  std::uint64_t hash = 0;
  for (const Id field : rule.fields) {
    const Span tokens = cursor.description.fields[field].holder == rule.item
                            ? Span{row, row + 1}
                            : tokens_of(cursor, rule, field, row);
    for (std::size_t at = tokens.begin; at < tokens.end; ++at) {
      hash =
          mix_key(hash, columns[field].is_word ? static_cast<std::int64_t>(hash_bytes(word_at(
                                                     cursor.description, cursor.input, field, at)))
                                               : columns[field].numbers[at]);
    }
  }
  return hash;
}

bool is_exempt(const Cursor& cursor, const Rule& rule, std::size_t row) {
  const Id field = rule.fields.front();
  if (rule.except) return cursor.input.columns[field].numbers[row] == *rule.except;
  return !rule.except_word.empty() &&
         word_at(cursor.description, cursor.input, field, row) == rule.except_word;
}

bool token_less(const Cursor& cursor, Id field, std::size_t left, std::size_t right) {
  const Column& column = cursor.input.columns[field];
  if (!column.is_word) return column.numbers[left] < column.numbers[right];
  return word_at(cursor.description, cursor.input, field, left) <
         word_at(cursor.description, cursor.input, field, right);
}

std::optional<Violation> check_rule(Cursor& cursor, Id axis, const Rule& rule, bool complete) {
  const Span rows = rows_below(cursor.description, cursor.input, axis, cursor.run(axis), rule.item);
  switch (rule.kind) {
    case Rule::Kind::distinct:
      return check_distinct(cursor, rule, rows);
    case Rule::Kind::sorted:
      return check_sorted(cursor, rule, rows);
    case Rule::Kind::symmetric:
      return check_symmetric(cursor, rule, rows, complete);
    case Rule::Kind::graph:
      break;
  }
  // A forest's check finds a repeated pair too, as a cycle.
  if (rule.simple && !rule.forest) {
    if (auto violation = check_distinct(cursor, rule, rows)) return violation;
  }
  return check_graph(cursor, rule, rows, complete);
}

}  // namespace upsolve::format
