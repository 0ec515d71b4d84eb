#pragma once

#include "format/description.hpp"

namespace upsolve::format {

/// Two expressions that enclose another one.
struct Enclosure {
  Id low;
  Id high;
};

/// The widest range that a number field has over one run of `axis`, which holds it, in terms of
/// names outside that axis. Nothing if that is too intricate to write down.
[[nodiscard]] std::optional<Enclosure> widest_range(Description& description, Id field, Id axis);

/// Whether an expression can differ between the rows of one run of `axis`.
[[nodiscard]] bool varies_along(const Description& description, Id expression, Id axis);

}  // namespace upsolve::format
