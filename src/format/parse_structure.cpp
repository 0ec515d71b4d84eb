#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "format/parse_line.hpp"
#include "format/tokens.hpp"
#include "format/widest.hpp"

namespace upsolve::format {

bool LineParser::parse_structure() {
  const std::size_t start = scanner_.at;
  for (const std::string_view word : {"simple", "directed", "tree", "forest", "connected", "dag"}) {
    if (!scanner_.take_keyword(word)) continue;
    parse_graph_word(word, start);
    return true;
  }
  if (scanner_.take_keyword("where")) {
    std::vector<Id> arrays;
    for (const Id field : fields_) {
      if (description_.fields[field].is_array())
        arrays.push_back(description_.fields[field].holder);
    }
    parse_condition(description_, scanner_, axis_, arrays);
  } else if (scanner_.take_keyword("until")) {
    parse_closing(description_, scanner_, repetition_);
  } else if (scanner_.take_keyword("distinct")) {
    parse_distinct(start);
  } else if (scanner_.take_keyword("sorted")) {
    parse_sorted(start);
  } else if (scanner_.take_keyword("symmetric")) {
    parse_table_word(true, start);
  } else if (scanner_.take_keyword("zero-diagonal")) {
    parse_table_word(false, start);
  } else if (scanner_.take_keyword("once")) {
    parse_once(start);
  }
  return scanner_.at != start;
}

void LineParser::require_repetition(std::size_t start) const {
  if (repetition_ != 0) return;
  scanner_.refuse(start, fmt::format("{} needs a repeated line, such as m * u,v:1..n",
                                     quote(scanner_.since(start))));
}

std::vector<Id> LineParser::named_fields() const {
  std::vector<Id> named = fields_;
  std::erase_if(named, [&](Id id) { return description_.fields[id].kind == Field::Kind::literal; });
  return named;
}

std::vector<Id> LineParser::arrays_before() const {
  const auto is_array = [&](Id field) { return description_.fields[field].is_array(); };
  std::vector<Id> arrays;
  std::ranges::copy_if(group_, std::back_inserter(arrays), is_array);
  const auto last = std::find_if(fields_.rbegin(), fields_.rend(), is_array);
  if (arrays.empty() && repetition_ == 0 && last != fields_.rend()) arrays.push_back(*last);
  return arrays;
}

std::vector<Id> LineParser::parse_columns() {
  std::vector<Id> columns;
  if (!scanner_.take("(")) return columns;
  const std::vector<Id> named = named_fields();
  do {
    scanner_.skip_spaces();
    const std::size_t start = scanner_.at;
    const std::string_view name = scanner_.take_name();
    const auto found =
        std::ranges::find_if(named, [&](Id id) { return description_.fields[id].name == name; });
    scanner_.at = found == named.end() ? start : scanner_.at;
    if (found == named.end()) scanner_.expected("the name of an earlier field of this line");
    columns.push_back(*found);
  } while (scanner_.take(","));
  if (!scanner_.take(")")) scanner_.expected("')'");
  return columns;
}

void LineParser::compare_fields(const std::vector<Id>& fields, Op op, std::size_t start) {
  const bool comparable = std::ranges::all_of(fields, [&](Id id) {
    const Field& field = description_.fields[id];
    return field.is_number() && !field.is_array() &&
           field.places == description_.fields[fields[0]].places;
  });
  if (fields.size() < 2 || fields.size() > 12 || !comparable) {
    scanner_.refuse(start, fmt::format("{} needs an array before it, or a repeated line",
                                       quote(scanner_.since(start))));
  }
  Expressions& nodes = description_.expressions;
  Id all = none;
  for (std::size_t right = 1; right < fields.size(); ++right) {
    for (std::size_t left = op == Op::unequal ? 0 : right - 1; left < right; ++left) {
      const Id first = nodes.value(fields[left], axis_);
      const Id pair = nodes.apply(op, first, nodes.value(fields[right], axis_));
      all = all == none ? pair : nodes.apply(Op::both, all, pair);
    }
  }
  description_.axes[axis_].body.push_back(
      {Statement::Kind::condition, {description_.conditions.size()}});
  description_.conditions.push_back({all, axis_, scanner_.since(start) + " values"});
}

void LineParser::parse_distinct(std::size_t start) {
  const auto take_next = [&](std::string_view keyword) {
    const std::size_t before = scanner_.at;
    scanner_.skip_spaces();
    const bool taken = scanner_.take_keyword(keyword);
    if (!taken) scanner_.at = before;
    return taken;
  };
  const std::vector<Id> columns = parse_columns();
  const bool lines = columns.empty() && take_next("lines");
  if (lines) require_repetition(start);
  std::string except;
  if (take_next("except")) {
    scanner_.skip_spaces();
    except = scanner_.take_token();
  }
  const auto add = [&](Id axis, Id item, const std::vector<Id>& fields) {
    if (fields.empty()) scanner_.refuse(start, "'distinct' needs a field before it");
    Rule rule{.item = item, .fields = fields, .text = scanner_.since(start)};
    const Field& field = description_.fields[fields[0]];
    if (!except.empty()) {
      if (field.is_word()) rule.except_word = except;
      if (!field.is_word()) rule.except = read_number(except, field, false).value;
      if (fields.size() > 1 || field.holder != item || (!field.is_word() && !rule.except)) {
        scanner_.refuse(start, "'except' takes one value of one field, as in distinct(x) except 0");
      }
    }
    description_.axes[axis].rules.push_back(std::move(rule));
  };
  const std::vector<Id> arrays = lines || !columns.empty() ? std::vector<Id>() : arrays_before();
  for (const Id array : arrays) {
    add(description_.fields[array].holder, description_.fields[array].holder, {array});
  }
  if (!arrays.empty()) return;
  if (columns.size() == 1 && description_.fields[columns[0]].is_array()) {
    const Id cells = description_.fields[columns[0]].holder;
    add(repetition_ == 0 ? cells : repetition_, cells, columns);
  } else if (repetition_ != 0) {
    add(repetition_, axis_, columns.empty() ? named_fields() : columns);
  } else {
    if (!except.empty()) require_repetition(start);
    compare_fields(columns.empty() ? group_ : columns, Op::unequal, start);
  }
}

void LineParser::parse_sorted(std::size_t start) {
  std::vector<Id> columns = parse_columns();
  if (columns.size() > 1) scanner_.refuse(start, "'sorted' takes one column, as in sorted(t)");
  if (columns.empty()) columns = arrays_before();
  if (columns.empty() && repetition_ == 0) return compare_fields(group_, Op::less_equal, start);
  if (columns.empty() && group_.size() != 1) {
    scanner_.refuse(start, "say which column is sorted, as in sorted(t)");
  }
  for (const Id field : columns.empty() ? group_ : columns) {
    const Field& source = description_.fields[field];
    if (!source.is_array()) require_repetition(start);
    description_.axes[source.is_array() ? source.holder : repetition_].rules.push_back(
        {.kind = Rule::Kind::sorted,
         .item = source.holder,
         .fields = {field},
         .text = scanner_.since(start)});
  }
}

void LineParser::parse_table_word(bool symmetric, std::size_t start) {
  Field* table = group_.size() == 1 ? &description_.fields[group_[0]] : nullptr;
  const bool has_cells = table != nullptr && table->is_array() != table->is_word() &&
                         (symmetric || table->is_number());
  if (!has_cells || axis_ == 0 || axis_ != repetition_) {
    scanner_.refuse(start, fmt::format("{} needs a table, such as n * a[n]:0..9",
                                       quote(scanner_.since(start))));
  }
  (symmetric ? table->symmetric : table->zero_diagonal) = true;
  if (!symmetric) return;
  description_.axes[axis_].rules.push_back(
      {.kind = Rule::Kind::symmetric, .item = axis_, .fields = group_, .text = "symmetric"});
}

void LineParser::parse_graph_word(std::string_view word, std::size_t start) {
  require_repetition(start);
  std::vector<Rule>& rules = description_.axes[repetition_].rules;
  if (graph_ == none) {
    std::vector<Id> ends = named_fields();
    const auto is_vertex = [&](Id id) {
      return description_.fields[id].kind == Field::Kind::integer &&
             !description_.fields[id].is_array();
    };
    if (ends.size() < 2 || !is_vertex(ends[0]) || !is_vertex(ends[1])) {
      scanner_.refuse(start, fmt::format("{} needs a line that starts with two vertices, such as "
                                         "u,v:1..n; a parent array is p[n-1]:1..index",
                                         quote(word)));
    }
    ends.resize(2);
    const std::optional<Enclosure> from = widest_range(description_, ends[0], repetition_);
    const std::optional<Enclosure> to = widest_range(description_, ends[1], repetition_);
    if (!from || !to) scanner_.refuse(start, "the vertices need plainer ranges, such as 1..n");
    graph_ = rules.size();
    rules.push_back(
        {.kind = Rule::Kind::graph,
         .item = axis_,
         .fields = ends,
         .first_vertex = description_.expressions.apply(Op::minimum, from->low, to->low),
         .last_vertex = description_.expressions.apply(Op::maximum, from->high, to->high)});
  }
  Rule& rule = rules[graph_];
  rule.forest |= word == "tree" || word == "forest";
  rule.connected |= word == "tree" || word == "connected";
  rule.simple |= word == "simple" || rule.forest;
  rule.directed |= word == "directed";
  rule.dag |= word == "dag";
  rule.text += fmt::format("{}{}", rule.text.empty() ? "" : " ", word);
}

void LineParser::parse_once(std::size_t start) {
  std::vector<Id> words = fields_;
  std::erase_if(words, [&](Id field) { return !description_.fields[field].is_word(); });
  if (words.empty()) scanner_.refuse(start, "'once' needs a word before it, such as s:[.#]{w}");
  const std::size_t before = once_.size();
  for (scanner_.skip_spaces(); !scanner_.at_gap(); scanner_.skip_spaces()) {
    if (once_.size() > before && (scanner_.word() == "where" || scanner_.word() == "until")) break;
    const std::string token = scanner_.take_token();
    for (const Id id : words) {
      Field& field = description_.fields[id];
      if (token.size() > 1) {
        field.once_words.push_back(token);
      } else {
        field.allowed[static_cast<unsigned char>(token[0])] = true;
        std::erase(field.alphabet, token[0]);
      }
    }
    once_.push_back(
        {.token = token,
         .fields = words,
         .comparison = Op::equal,
         .bound = description_.expressions.constant(1),
         .text = fmt::format("{} once in {}", quote(token), description_.fields[words[0]].name)});
  }
  if (once_.size() == before) scanner_.expected("a token after 'once'; quote '#'");
}

}  // namespace upsolve::format
