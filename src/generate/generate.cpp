#include "generate/generate.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "format/read.hpp"
#include "format/write.hpp"
#include "generate/builder.hpp"

namespace upsolve::generate {
namespace {

constexpr unsigned max_attempts = 400;
constexpr std::size_t max_generated_bytes = 8 * max_generated_numbers + 1'000'000;

std::optional<std::string> try_building(const Plan& plan, const Theme& theme, Random& random,
                                        Experience& experience, std::size_t byte_limit) {
  try {
    std::string text;
    {
      Builder builder(plan, theme, random, experience, byte_limit);
      if (!builder.build()) return std::nullopt;
      text = write_input(plan.description, builder.input());
    }
    // The validator has the last word, whatever the builder overlooked.
    static_cast<void>(read_input(plan.description, text, "", true));
    return text;
  } catch (const format::Undefined& undefined) {
    experience.obstacle = "an expression, for which " + undefined.reason;
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    experience.obstacle = message.substr(message.find(' ') + 1);
    if (experience.obstacle.starts_with("expected ")) experience.obstacle.erase(0, 9);
  }
  return std::nullopt;
}

}  // namespace

std::uint64_t request_seed(const Request& request) {
  return derive_seed(derive_seed(request.seed, request.variant),
                     static_cast<std::uint64_t>(request.size));
}

std::string generate_text(const Plan& plan, const Request& request) {
  Experience experience;
  Random random(request_seed(request));
  // Below the maximum, an input that comes out too large is made smaller instead of refused.
  unsigned reductions = request.size == Size::max ? 8 : 0;
  for (unsigned attempt = 0; attempt < max_attempts && !experience.exhausted(); ++attempt) {
    Theme theme = choose_theme(plan, request, attempt, random);
    const bool last_chance = reductions == 8;
    if (request.size != Size::max) {
      theme.limit = last_chance ? 1 : std::max<Wide>(1, theme.limit >> 2 * reductions);
    }
    if (attempt % 8 == 7) experience.ceilings.clear();
    try {
      std::optional<std::string> text = try_building(plan, theme, random, experience,
                                                     max_generated_bytes / (last_chance ? 1 : 4));
      if (text) return std::move(*text);
    } catch (const TooLarge& excess) {
      if (!last_chance) {
        ++reductions;
        continue;
      }
      throw WorkError(fmt::format(
          "cannot generate an input this large: with the length {}, it passes the limit of {} "
          "numbers or {} letters. If the statement bounds a total, add a line such as "
          "'sum n <= 2e5'.",
          plan.description.axes[excess.axis].text, max_generated_numbers,
          8 * max_generated_numbers));
    }
  }
  throw WorkError("cannot generate an input: found no way to meet " + experience.obstacle);
}

}  // namespace upsolve::generate
