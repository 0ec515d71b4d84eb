#pragma once

#include <functional>
#include <vector>

#include "shrink/session.hpp"

namespace upsolve::shrink {

/// Some of the best input's values, as plain numbers: a letter is its place in its class.
class Cells {
 public:
  /// All that can change in those fields: not a `once` letter, nor a table's mirror image.
  Cells(Session& session, const std::vector<Id>& fields);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] std::vector<Wide> values() const;
  [[nodiscard]] Wide value(std::size_t at) const;

  /// Offers the best input with these values. One outside its range moves to the nearest bound.
  bool offer(const std::vector<Wide>& values);

  /// Looks for the least amount below `current` for which `values(amount)` is taken. It assumes
  /// little: small amounts are tried one by one, and halving goes on past a few misses.
  void minimise(Wide current, const std::function<std::vector<Wide>(Wide)>& values);

 private:
  Session& session_;
  std::vector<std::pair<Id, std::size_t>> cells_;
};

/// The fields whose values may change without deleting anything: words or numbers.
[[nodiscard]] std::vector<Id> free_fields(const format::Description& description, bool words);

/// `amount` with the sign of `like`.
[[nodiscard]] constexpr Wide signed_as(Wide like, Wide amount) {
  return like < 0 ? -amount : amount;
}

}  // namespace upsolve::shrink
