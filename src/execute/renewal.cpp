#include "execute/renewal.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace upsolve::execute {
namespace {

// A fault of one process in ten escapes 44 runners less than once in 100 searches. So 300 cases
// get a few more than that: 40 runners of 6 cases, and then each lives a fifth longer than the
// last. The 64th ends near case 3,000, well past the tiny inputs on which order rarely matters.
constexpr int shortest_lives = 40;
constexpr double shortest_life_cases = 6;
constexpr double life_growth = 1.2;
constexpr int early_runners = 64;
/// In a class, those starts would be most of each solution's time, and no fault is sought in a
/// reference or a traced build. Each runner then lives twice as long as the last, and the large
/// cases, which run fresh, show the rest.
constexpr double narrow_growth = 2;
constexpr double endless_cases = 1e18;
/// Keeps a program with slow imports from spending its budget on starts.
constexpr double early_seconds = 4;

// The share of its time that a program spends on starts after that.
constexpr double share_where_used = 0.01;
constexpr double share_where_unused = 0.003;

}  // namespace

std::shared_ptr<Renewal> Renewal::of(const language::Program& program) {
  static std::mutex mutex;
  static std::map<const language::Program*, std::weak_ptr<Renewal>> living;
  const std::lock_guard lock(mutex);
  std::erase_if(living, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<Renewal> renewal = living[&program].lock();
  if (!renewal) living[&program] = renewal = std::make_shared<Renewal>();
  return renewal;
}

Lifetime Renewal::grant(process::Sharing sharing, double start_seconds, Variety variety) {
  if (sharing == process::Sharing::nothing) return {};
  if (sharing == process::Sharing::layout) return {.seconds = start_seconds / share_where_unused};
  const std::lock_guard lock(mutex_);
  Lifetime lifetime{.seconds = start_seconds / share_where_used};
  spent_seconds_ += start_seconds;
  if (runners_ < early_runners && spent_seconds_ < early_seconds) {
    ++runners_;
    const double growth = variety == Variety::wide
                              ? std::pow(life_growth, std::max(runners_ - shortest_lives, 0))
                              : std::pow(narrow_growth, runners_ - 1);
    lifetime.cases =
        static_cast<std::uint64_t>(std::min(shortest_life_cases * growth, endless_cases));
  }
  return lifetime;
}

}  // namespace upsolve::execute
