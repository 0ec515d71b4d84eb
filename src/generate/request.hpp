#pragma once

#include <cstdint>
#include <optional>

namespace upsolve::generate {

enum class Size { tiny, small, large, max };

/// Which input to make. Equal requests give equal bytes on any machine.
struct Request {
  std::uint64_t seed = 1;
  /// Picks the shape and the style of values. Consecutive variants take turns through all of them,
  /// and the first dozen hold the most telling extremes.
  std::uint64_t variant = 0;
  Size size = Size::small;
  /// With Size::max, shrinks the maximum: no length or count that can be smaller passes the cap
  /// (no magnitude, where there are no lengths). The shape stays, so run times can be compared.
  std::optional<std::int64_t> cap;
  /// Where the maximum passes the limit on generated inputs, as `t` tests without a `sum` do, makes
  /// one large test or many small ones instead of refusing.
  bool fit = false;
  /// With Size::small, how great lengths and counts may be, in place of a few dozen at most. A
  /// count of short tests may be twice that.
  std::optional<std::int64_t> longest;
};

}  // namespace upsolve::generate
