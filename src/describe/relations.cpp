#include "describe/relations.hpp"

#include <algorithm>
#include <utility>

#include "describe/algebra.hpp"
#include "describe/conditions.hpp"
#include "describe/letters.hpp"
#include "describe/names.hpp"

namespace upsolve::describe {
namespace {

/// The field whose range a formula stands for: `x`, `abs(x)`, or `len(s)`.
std::optional<std::size_t> ranged_field(const Formula& formula, const Model& model) {
  const bool call = formula.kind == Form::call && (formula.text == "len" || formula.text == "abs");
  const Formula& inner = call ? formula.parts[0] : formula;
  if (!is_plain_field(inner)) return std::nullopt;
  const bool word = model.variables[inner.field].type == Variable::Type::word;
  return word == (call && formula.text == "len") ? std::optional(inner.field) : std::nullopt;
}

bool counts_something(std::size_t field, const Model& model) {
  return model.is_size(field) ||
         mentions(model.variables[field].gloss,
                  {"number of", "size", "dimension", "height", "width", "length"});
}

/// Whether two formulas on different lines run over different positions: `a_i` and `b_j`.
bool cross_positions(const Formula& left, const Formula& right) {
  return any_part(left, [&](const Formula& one) {
    return is_plain_field(one) && any_part(right, [&](const Formula& other) {
             return is_plain_field(other) && one.parts.size() == other.parts.size() &&
                    one.parts != other.parts;
           });
  });
}

bool is_decimal(const Formula& subject, const Model& model) {
  return model.variables[*ranged_field(subject, model)].type == Variable::Type::decimal;
}

/// A description rounds a quotient down, which would let `N/2 <= M` take one value too many.
Formula rounded_up(const Formula& bound) {
  if (bound.kind != Form::operation || bound.text != "/") return bound;
  const Formula& divisor = bound.parts[1];
  const std::optional<long long> whole = small_integer(divisor);
  return combine(
      whole ? plus(bound.parts[0], *whole - 1) : plus(combine(bound.parts[0], "+", divisor), -1),
      "/", divisor);
}

}  // namespace

bool Relations::add_chains(const Term& term) {
  for (const Formula& value : term.values()) adopt_name(value, model_, context_);
  bool understood = true;
  for (const Chain& chain : split_chains(term, model_, context_))
    understood = add_chain(chain) && understood;
  return understood;
}

bool Relations::add_chain(Chain chain) {
  if (const auto order = take_order(chain)) {
    const Formulas meanings = resolve(order->element, model_, context_);
    if (meanings.size() != 1 || !is_plain_field(meanings[0]) ||
        !add_order(meanings[0].field, order->direction) ||
        !std::ranges::all_of(order->ends, [&](const Chain& end) { return add_chain(end); }))
      return false;
    if (chain.signs.empty()) return true;
  }
  const std::optional<Chain> resolved = resolve_chain(chain, model_, context_);
  if (!resolved) return false;
  if (is_quantifier(*resolved, model_)) return true;
  const Formulas& last = chain.groups.back();
  if (chain.signs.size() > 1 ||
      (chain.signs[0] != "\\in" && (chain.signs[0] != "=" || last.size() == 1))) {
    return add_resolved(*resolved);
  }
  Term options{Tag::options};
  if (chain.signs[0] == "\\in" && last[0].kind != Form::set) return false;
  for (const Formula& value : chain.signs[0] == "=" ? last : last[0].parts) {
    options.parts.push_back({.tag = Tag::value, .formula = value});
  }
  return std::ranges::all_of(resolved->groups[0], [&](const Formula& subject) {
    return is_plain_field(subject) && add_options(subject.field, options);
  });
}

bool Relations::relate(const Formula& left, const std::string& sign, const Formula& right) {
  if (sign[0] == '>') return relate(right, "<" + sign.substr(1), left);
  return add_resolved({{{left}, {right}}, {sign}});
}

bool Relations::add_resolved(const Chain& chain) {
  bool understood = true;
  for (std::size_t place = 0; place < chain.groups.size(); ++place) {
    for (const Formula& subject : chain.groups[place]) {
      add_limits(chain, place, subject, false);
      add_limits(chain, place, subject, true);
      if (place + 1 == chain.groups.size()) continue;
      for (const Formula& right : chain.groups[place + 1]) {
        understood = add_link(subject, chain.signs[place], right) && understood;
      }
    }
  }
  return understood;
}

bool Relations::is_limit(const Formula& subject, const Formula& bound) const {
  const std::optional<std::size_t> field = ranged_field(subject, model_);
  if (!field || cross_positions(subject, bound)) return false;
  const std::size_t line = model_.variables[*field].line;
  return !any_part(bound, [&](const Formula& part) {
    if (part.kind == Form::name) return model_.dimensions(*field) == 0;
    if (part.kind != Form::field) return part.kind > Form::call;
    const bool elsewhere =
        model_.variables[part.field].line != line && model_.dimensions(part.field) > 0;
    const bool shifted = std::ranges::any_of(part.parts, [](const Formula& subscript) {
      return subscript.kind == Form::operation && fields_in(subscript).empty();
    });
    return part.field >= *field || shifted ||
           (elsewhere && is_plain_field(part) &&
            model_.extent(part.field) != model_.extent(*field));
  });
}

/// Walks along the chain to the nearest formulas that are known before the subject is read.
void Relations::add_limits(const Chain& chain, std::size_t place, const Formula& subject,
                           bool upper) {
  int gaps = 0;
  bool equal = true;
  bool past_list = false;  // `1 <= a_i < n` does not bound n where there is no a_i
  for (bool found = false; !found && (upper ? place + 1 < chain.groups.size() : place > 0);) {
    const std::string& sign = chain.signs[upper ? place++ : --place];
    if (sign == "<") ++gaps;
    equal = equal && sign == "=";
    if (sign != "<" && sign != "<=" && sign != "=" && sign != "!=") return;
    for (const Formula& written : chain.groups[place]) {
      const Formula bound = with_aggregates(written);
      if (!can_meet(subject, bound, model_) || (sign == "!=" && !is_constant(bound) && gaps == 0 &&
                                                place + 1 < chain.groups.size() && place > 0))
        continue;
      if (sign == "!=") return;
      if (!is_limit(subject, bound) || past_list) {
        imply_limit(subject, upper, bound, gaps);
        continue;
      }
      const bool rounds_up = !upper && !equal && gaps == 0 && !is_decimal(subject, model_);
      add_limit(subject, upper, rounds_up ? rounded_up(bound) : bound, gaps);
      if (equal) add_limit(subject, !upper, bound, 0);
      found = true;
    }
    const Fields own = fields_in(subject);
    const Fields passed = fields_in(chain.groups[place][0]);
    past_list = past_list || (!own.empty() && !passed.empty() &&
                              model_.dimensions(passed[0]) > model_.dimensions(own[0]));
  }
}

void Relations::add_limit(const Formula& subject, bool upper, const Formula& bound, int gaps) {
  constexpr std::size_t most_limits = 8;
  Variable& variable = model_.variables[*ranged_field(subject, model_)];
  const bool decimal = variable.type == Variable::Type::decimal;
  const Formula value = decimal ? bound : plus(bound, upper ? -gaps : gaps);
  const auto add = [&](Limit& limit, const Formula& formula) {
    if (limit.stated.size() < most_limits && std::ranges::count(limit.stated, formula) == 0)
      limit.stated.push_back(formula);
  };
  if (decimal && gaps > 0) add_condition(combine(subject, upper ? "<" : ">", bound));
  const bool magnitude = subject.kind == Form::call && subject.text == "abs";
  if (magnitude && upper) add(variable.low, negated(value));
  if (!magnitude || upper) add(upper ? variable.high : variable.low, value);
  if (magnitude && !upper && value != number(0)) add_condition(combine(subject, ">=", value));
}

void Relations::imply_limit(const Formula& subject, bool upper, const Formula& bound, int gaps) {
  if (const std::optional<std::size_t> field = ranged_field(subject, model_)) {
    Variable& variable = model_.variables[*field];
    if (subject.text != "abs")
      (upper ? variable.high : variable.low).implied.push_back(plus(bound, upper ? -gaps : gaps));
  } else if (!upper && subject.text == "*" && span_of(bound, model_).low + gaps > 0) {
    // No factor of a positive product is zero, and no size is negative.
    for (const Formula& factor : operands_of(subject, "*")) {
      if (factor.kind == Form::field && counts_something(factor.field, model_))
        imply_limit(factor, false, number(1), 0);
    }
  } else if (upper && (subject.kind == Form::total || subject.text == "+" || subject.text == "*")) {
    for (const Formula& part : subject.parts) imply_limit(part, upper, bound, gaps);
  }
}

bool Relations::add_link(const Formula& left, const std::string& sign, const Formula& right) {
  if (!can_meet(left, right, model_) || (left == right && sign == "<=") ||
      (fields_in(left).empty() && fields_in(right).empty()))
    return true;
  if (left.kind == Form::total)
    return add_total(left.parts[0], sign, with_aggregates(right), false);
  if (right.kind == Form::total)
    return add_total(right.parts[0], sign[0] == '<' ? ">" + sign.substr(1) : sign, left, false);
  if (sign == "\\in") return false;
  if (sign != "!=" && sign[0] != '>' && (is_limit(left, right) || is_limit(right, left)))
    return true;
  if (const std::optional<bool> done = relate_elements(left, sign, right)) return *done;
  if (cross_positions(left, right)) return sign == "!=" && add_disjoint(left, right);
  const std::optional<Formula> condition = comparison(left, sign, right);
  return condition && add_condition(*condition);
}

bool Relations::add_total(const Formula& summed, const std::string& sign, const Formula& bound,
                          bool overall) {
  const Fields fields = fields_in(summed);
  const auto is_letter = [&](const Formula& part) { return is_letter_of_word(part, model_); };
  if (fields.empty() || sign == "!=" || spans_two_positions(summed) || any_part(summed, is_letter))
    return false;
  if (sign[0] == '<' || sign == "=") imply_limit(summed, true, bound, 0);
  const std::size_t field = std::ranges::max(fields);
  const bool one_element = summed.kind == Form::field && !is_plain_field(summed);
  const bool one_value = one_element || is_aggregate(summed);
  overall = overall || one_value || (model_.dimensions(field) == 0 && summed.text != "count");
  if (overall && model_.dimensions(field) == 0 && model_.line_of(field).depth == 0 &&
      summed.text != "count")
    return relate(summed, sign, bound);
  return model_.add({Rule::Kind::total, field, "",
                     combine(with_apt_literals(summed, model_), sign == "=" ? "==" : sign, bound),
                     overall, context_.standing, context_.source});
}

bool Relations::add_options(std::size_t field, const Term& options) {
  if (model_.variables[field].type == Variable::Type::word)
    return add_spellings(model_.variables[field], options);
  std::vector<std::pair<Formula, Formula>> pieces;
  bool runs_on = false;
  for (const Term& part : options.parts) {
    Formulas ends = part.tag == Tag::value ? Formulas{part.formula} : part.values();
    if (ends.size() == 1 && ends[0].kind == Form::dots && !pieces.empty()) {
      runs_on = true;
      continue;
    }
    for (Formula& end : ends) {
      if (end.kind == Form::code) end.kind = Form::number;
      const Formulas meanings = resolve(end, model_, context_);
      if (meanings.size() != 1 || !is_limit(field_formula(field), meanings[0])) return false;
      end = meanings[0];
    }
    if (ends.empty()) return false;
    const bool adjoins = !pieces.empty() && plus(pieces.back().second, 1) == ends.front();
    if (!std::exchange(runs_on, false) && !adjoins) pieces.emplace_back(ends.front(), ends.back());
    pieces.back().second = ends.back();
  }
  if (pieces.size() == 1) {
    add_limit(field_formula(field), false, pieces[0].first, 0);
    add_limit(field_formula(field), true, pieces[0].second, 0);
  } else {
    model_.variables[field].pieces = pieces;
  }
  return !pieces.empty();
}

}  // namespace upsolve::describe
