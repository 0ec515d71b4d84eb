#include "judge/dealer.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace upsolve::judge {
namespace {

/// Past this, an exchange with a runner is a negligible part of the work.
constexpr std::uint64_t largest_hand = 64;
/// A hand should take about this long: a longer one delays a failure, and the end of a turn.
constexpr double hand_seconds = 0.01;
/// A hand that has met slow cases stops with its turn, and leaves the rest for the next.
constexpr double slow_hand_seconds = 5 * hand_seconds;

std::uint64_t next_hand_size(std::uint64_t size, double seconds) {
  const double fitting = static_cast<double>(size) * hand_seconds / std::max(seconds, 1e-6);
  return std::clamp<std::uint64_t>(static_cast<std::uint64_t>(fitting), 1,
                                   std::min(2 * size, largest_hand));
}

/// Stands for the same input as a measured case.
std::uint64_t as_measured(std::uint64_t hash) { return ~hash; }

}  // namespace

Dealer::Dealer(Pool& pool, StageRun& stage, const Batch& batch, SeenInputs& seen, Table& table)
    : pool_(pool),
      stage_(stage),
      batch_(batch),
      seen_(seen),
      table_(table),
      machine_(pool.examiner().machine()),
      timer_(machine_),
      race_(batch.steps) {}

std::optional<Failure> Dealer::run() {
  pool_.on_each_job(batch_, [this](Examiner& examiner) { work(examiner); });
  StageCounts counts;
  std::uint64_t done = dealt_end_;
  for (const Hand& hand : returned_) {
    // Another job may have gone past a failure, and the counts must not depend on that.
    if (hand.first <= race_.end()) counts += hand.counts;
    if (hand.played < hand.size) done = std::min(done, hand.first + hand.played);
  }
  stage_.advance(batch_.number_of(std::min(done, race_.end() + 1)), counts, timer_.seconds());
  return race_.take_result();
}

void Dealer::work(Examiner& examiner) {
  while (std::optional<Hand> hand = deal()) {
    make(*hand, examiner);
    drop_repeats(*hand);
    play(*hand, examiner);
    return_hand(std::move(*hand));
  }
}

std::optional<Dealer::Hand> Dealer::deal() {
  const std::lock_guard lock(mutex_);
  const std::uint64_t end = race_.end();
  if (process::interrupted() || dealt_end_ >= end || batch_.is_too_late_for(dealt_end_, timer_))
    return std::nullopt;
  const std::uint64_t fair = (batch_.steps + batch_.jobs - 1) / batch_.jobs;
  const std::uint64_t size = std::min({stage_.hand_size(), fair, end - dealt_end_});
  return Hand{std::exchange(dealt_end_, dealt_end_ + size), size, execute::Timer(machine_)};
}

template <typename Work>
bool Dealer::take_step(const Hand& hand, std::uint64_t step, const Work& work) {
  const bool is_late = step > hand.first && hand.timer.seconds() > slow_hand_seconds &&
                       batch_.is_too_late_for(step, timer_);
  if (is_late || step >= race_.end() || process::interrupted()) return false;
  try {
    work([this, step] { return step > race_.end(); });
    return true;
  } catch (const Cancelled&) {
    return false;
  } catch (...) {
    race_.throw_at(step);
    return false;
  }
}

void Dealer::make(Hand& hand, Examiner& examiner) {
  hand.cards.reserve(hand.size);
  for (std::uint64_t step = hand.first; step < hand.first + hand.size; ++step) {
    const bool goes_on = take_step(hand, step, [&](const Cancel& cancel) {
      std::optional<Case> test = stage_.make(batch_.number_of(step), examiner.jury(), cancel);
      const std::uint64_t hash = test ? hash_bytes(test->input) : 0;
      hand.cards.push_back({std::move(test), hash});
    });
    if (!goes_on) return;
  }
}

void Dealer::drop_repeats(Hand& hand) {
  std::unique_lock lock(mutex_);
  sifted_.wait(lock, [&] { return sifted_end_ == hand.first; });
  for (Card& card : hand.cards) card.fate = fate_of(card);
  sifted_end_ += hand.size;
  sifted_.notify_all();
}

Dealer::Fate Dealer::fate_of(const Card& card) {
  if (!card.test) return Fate::unmade;
  if (card.test->doubt) return Fate::to_play;
  if (stage_.is_another_shards(*card.test, card.hash)) return Fate::repeated;
  if (!stage_.affords(*card.test)) return Fate::too_slow;
  const bool is_new = seen_.insert(card.hash);
  const bool is_newly_measured = card.test->measured && seen_.insert(as_measured(card.hash));
  if (is_new || stage_.is_given()) return Fate::to_play;
  return is_newly_measured ? Fate::to_measure : Fate::repeated;
}

void Dealer::play(Hand& hand, Examiner& examiner) {
  std::vector<const Case*> coming;
  for (const Card& card : hand.cards) {
    if (card.fate == Fate::to_play) coming.push_back(&*card.test);
  }
  bool has_announced = false;
  for (; hand.played < hand.cards.size(); ++hand.played) {
    const std::uint64_t step = hand.first + hand.played;
    const bool goes_on = take_step(hand, step, [&](const Cancel& cancel) {
      if (coming.size() > 1 && !std::exchange(has_announced, true))
        table_.expect(examiner, stage_, coming);
      play_card(hand, step, examiner, cancel);
    });
    if (!goes_on) break;
  }
  if (has_announced) table_.expect(examiner, stage_, {});
}

void Dealer::play_card(Hand& hand, std::uint64_t step, Examiner& examiner, const Cancel& cancel) {
  const Card& card = hand.cards[hand.played];
  if (card.fate == Fate::unmade || card.fate == Fate::repeated) {
    ++(card.fate == Fate::unmade ? hand.counts.skipped : hand.counts.repeated);
    return;
  }
  if (card.fate == Fate::too_slow) return;
  const bool is_repeat = card.fate == Fate::to_measure;
  const execute::Timer timer(machine_);
  Played played =
      table_.play(examiner, {stage_, batch_.number_of(step), *card.test, is_repeat, cancel});
  stage_.note_cost(*card.test, timer.seconds());
  ++(is_repeat && !played.failure ? hand.counts.repeated
     : played.is_declined         ? hand.counts.declined
                                  : hand.counts.tried);
  if (played.failure) race_.fail_at(step, std::move(*played.failure));
}

void Dealer::return_hand(Hand hand) {
  const std::lock_guard lock(mutex_);
  for (std::size_t at = hand.played; at < hand.cards.size(); ++at) {
    const Card& card = hand.cards[at];
    if (card.fate == Fate::to_play) seen_.erase(card.hash);
  }
  // The last hands of a batch are short, and say nothing against longer ones.
  const double seconds = hand.timer.seconds();
  if (hand.size == stage_.hand_size() || seconds > hand_seconds)
    stage_.set_hand_size(next_hand_size(hand.size, seconds));
  hand.cards = std::vector<Card>();
  returned_.push_back(std::move(hand));
}

}  // namespace upsolve::judge
