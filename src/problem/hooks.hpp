#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "generate/request.hpp"

namespace upsolve::problem {

/// Gives another input of the requested size and shape, made from the description alone.
using Drafts = std::function<std::string()>;

/// Hands the shrinker a text, valid or not. True if it became the new best input.
using Offer = std::function<bool(const std::string&)>;

/// What a built-in problem adds to its description. Any member may be null.
struct Hooks {
  /// Why an input that meets the description is still not valid. It gets strict text.
  std::optional<std::string> (*rule)(std::string_view input) = nullptr;
  /// A valid input, often one that chance would rarely make.
  std::string (*generate)(const generate::Request& request, Random& random,
                          const Drafts& drafts) = nullptr;
  /// A short name for what `generate` makes of that variant.
  std::string_view (*variant_name)(std::uint64_t variant) = nullptr;
  /// Offers smaller inputs that keep what is rare about this one, until one is taken.
  void (*simplify)(const std::string& input, const Offer& offer) = nullptr;
  /// The greatest size that `rule` leaves possible; 0 where the description's stands.
  std::int64_t size_bound = 0;
};

/// The integers of a valid input that holds nothing else.
[[nodiscard]] std::vector<std::int64_t> numbers_of(std::string_view input);

/// Strict text: `head` numbers on the first line, and `width` on each of the others.
[[nodiscard]] std::string lines_of(const std::vector<std::int64_t>& numbers, std::size_t head,
                                   std::size_t width);

}  // namespace upsolve::problem
