#pragma once

namespace upsolve::problem {

/// What a built-in problem adds to its description.
struct Hooks {};

}  // namespace upsolve::problem
