#pragma once

#include <string>

namespace upsolve::picture {

/// One figure of a page.
struct Picture {
  std::string svg;      ///< an inline `<svg>` element, with all text in it already escaped
  std::string caption;  ///< plain text; it says so when the figure summarises a large input
};

}  // namespace upsolve::picture
