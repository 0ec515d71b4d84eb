#include "format/widest.hpp"

#include <algorithm>

namespace upsolve::format {
namespace {

class Widener {
 public:
  Widener(Description& description, Id axis)
      : description_(description), nodes_(description.expressions), axis_(axis) {}

  std::optional<Enclosure> between(Id low, Id high) {
    const std::optional<Enclosure> from = enclose(low);
    const std::optional<Enclosure> to = from ? enclose(high) : std::nullopt;
    if (!to || nodes_[from->low].weight + nodes_[to->high].weight > 1000) return std::nullopt;
    return Enclosure{from->low, to->high};
  }

 private:
  std::optional<Enclosure> enclose(Id id) {
    if (++steps_ > 200) return std::nullopt;
    if (!varies_along(description_, id, axis_)) return Enclosure{id, id};
    const Node node = nodes_[id];
    if (node.op == Op::index) return between(nodes_.constant(1), description_.axes[node.axis].high);
    if (node.op == Op::length) {
      return between(description_.axes[node.axis].low, description_.axes[node.axis].high);
    }
    if (node.op == Op::value) {
      const Field& field = description_.fields[node.field];
      if (field.is_word() || !description_.within(axis_, field.line)) {
        if (field.is_word() || !description_.within(field.line, axis_)) return std::nullopt;
      }
      return between(field.low, field.high);
    }
    if (node.op >= Op::equal) return std::nullopt;
    const std::optional<Enclosure> left = enclose(node.left);
    const std::optional<Enclosure> right = left ? enclose(node.right) : std::nullopt;
    if (!right) return std::nullopt;
    return combine(node.op, *left, *right);
  }

  Enclosure combine(Op op, Enclosure left, Enclosure right) {
    if (op == Op::remainder) {
      return {nodes_.constant(0), nodes_.apply(Op::subtract, right.high, nodes_.constant(1))};
    }
    if (op == Op::subtract) std::swap(right.low, right.high);
    Enclosure result{nodes_.apply(op, left.low, right.low),
                     nodes_.apply(op, left.high, right.high)};
    if (op != Op::multiply && op != Op::divide) return result;
    const Id corners[] = {result.low, result.high, nodes_.apply(op, left.low, right.high),
                          nodes_.apply(op, left.high, right.low)};
    for (const Id corner : corners) {
      result = {nodes_.apply(Op::minimum, result.low, corner),
                nodes_.apply(Op::maximum, result.high, corner)};
    }
    return result;
  }

  Description& description_;
  Expressions& nodes_;
  Id axis_;
  int steps_ = 0;
};

}  // namespace

std::optional<Enclosure> widest_range(Description& description, Id field, Id axis) {
  const Field& source = description.fields[field];
  return Widener(description, axis).between(source.low, source.high);
}

bool varies_along(const Description& description, Id expression, Id axis) {
  return std::ranges::any_of(description.expressions.references(expression), [&](Id reference) {
    return description.within(description.expressions[reference].axis, axis);
  });
}

}  // namespace upsolve::format
