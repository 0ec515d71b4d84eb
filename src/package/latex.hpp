#pragma once

#include <string>
#include <string_view>

namespace upsolve::package {

/// LaTeX that prints the text as it is.
[[nodiscard]] std::string latex_text(std::string_view text);

/// With `as_text`, `$...$` and images are printed as they are written, so no TeX gets through.
enum class Formulas { as_text, as_tex };

/// The body of a statement from Markdown: headings, paragraphs, lists, tables, code and emphasis.
[[nodiscard]] std::string markdown_to_latex(std::string_view markdown, Formulas formulas);

/// Whether the LaTeX holds letters, such as Hangul, for which pdfLaTeX has no font.
[[nodiscard]] bool needs_unicode_font(std::string_view latex);

}  // namespace upsolve::package
