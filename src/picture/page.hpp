#pragma once

#include <string>
#include <string_view>

#include "picture/picture.hpp"

namespace upsolve::picture {

/// Any bytes as text that is safe inside an element or a quoted attribute. Control characters and
/// bytes that are not UTF-8 are written as escapes such as `\x1b`.
[[nodiscard]] std::string escape_html(std::string_view text);

/// A `<figure>` with its caption.
[[nodiscard]] std::string figure(const Picture& picture);

/// A whole page that loads nothing, and follows the reader's screen width and dark mode.
/// `title` is plain text, and is not repeated in the body. `script` must not hold a user's text.
///
/// It styles h1, h2, p, pre, code, table, button, mark and figure, and the classes in
/// `assets/page.css`. Its colours are --ink, --paper, --faint (quiet text), --wash (a quiet
/// background), --rule (borders), --accent, --good and --bad.
[[nodiscard]] std::string page(std::string_view title, std::string_view body_html,
                               std::string_view script = {});

}  // namespace upsolve::picture
