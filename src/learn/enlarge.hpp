#pragma once

#include <optional>

#include "base/random.hpp"
#include "format/input.hpp"
#include "problem/problem.hpp"

namespace upsolve::learn {

/// Whether its inputs can grow in length, and not only in their numbers.
[[nodiscard]] bool has_lengths(const problem::Problem& problem);

/// Which part of a short input's pattern is to last. Nothing tells beforehand.
enum class Enlarging {
  pumped,     ///< its ends, and the piece that repeats most: `xababy` becomes `xababababy`
  stretched,  ///< its outline: `abc` becomes `aaabbbccc`
  tiled,      ///< its neighbours: `abc` becomes `abcabcabc`
  repeated,   ///< the same with whole lines, so also the order of queries and copies of a graph
};

/// A valid input with the lengths of `model` and the values of `pattern`, both valid. What cannot
/// be carried over stays as in the model. Nothing if none of it can.
[[nodiscard]] std::optional<problem::ParsedInput> enlarge(const problem::Problem& problem,
                                                          const format::Input& pattern,
                                                          const format::Input& model, Enlarging way,
                                                          Random& random);

}  // namespace upsolve::learn
