#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/pool.hpp"
#include "judge/race.hpp"
#include "judge/seen_inputs.hpp"
#include "judge/stage_run.hpp"
#include "judge/table.hpp"

namespace upsolve::judge {

/// Runs one batch of a stage. Each job takes a hand of neighbouring cases, so that its programs can
/// run them in one exchange. Hands drop their repeated inputs in the order of their numbers, so
/// neither the jobs nor the hands' sizes change which cases are tried.
class Dealer {
 public:
  Dealer(Pool& pool, StageRun& stage, const Batch& batch, SeenInputs& seen, Table& table);

  /// Moves the stage on, also where it throws, and gives the result of the Race.
  [[nodiscard]] std::optional<Failure> run();

 private:
  enum class Fate { unmade, repeated, too_slow, to_measure, to_play };

  struct Card {
    std::optional<Case> test;
    std::uint64_t hash = 0;
    Fate fate = Fate::unmade;
  };

  struct Hand {
    std::uint64_t first = 0;  ///< step
    std::uint64_t size = 0;
    execute::Timer timer;
    std::vector<Card> cards;  ///< those that were made
    std::uint64_t played = 0;
    StageCounts counts;
  };

  void work(Examiner& examiner);
  [[nodiscard]] std::optional<Hand> deal();
  /// Does the step's work unless the hand is to end before it. False if the hand ends.
  template <typename Work>
  bool take_step(const Hand& hand, std::uint64_t step, const Work& work);
  void make(Hand& hand, Examiner& examiner);
  void drop_repeats(Hand& hand);
  [[nodiscard]] Fate fate_of(const Card& card);
  void play(Hand& hand, Examiner& examiner);
  void play_card(Hand& hand, std::uint64_t step, Examiner& examiner, const Cancel& cancel);
  void return_hand(Hand hand);

  Pool& pool_;
  StageRun& stage_;
  const Batch& batch_;
  SeenInputs& seen_;
  Table& table_;
  execute::Machine& machine_;
  execute::Timer timer_;
  Race race_;
  std::mutex mutex_;
  std::condition_variable sifted_;
  std::uint64_t dealt_end_ = 0;
  std::uint64_t sifted_end_ = 0;  ///< the steps whose repeats are dropped
  std::vector<Hand> returned_;
};

}  // namespace upsolve::judge
