#include "judge/reference_record.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace upsolve::judge {
namespace {

/// Fewer empty answers may all be right, as when one or two tests are run again.
constexpr std::size_t telling_silences = 3;
/// Second tries may take some of them back.
constexpr std::size_t most_kept_time_outs = 4;
constexpr std::size_t most_kept_bytes = std::size_t{4} << 20;

/// The same for inputs that differ only in what ends their lines.
std::uint64_t key_of(std::string_view input) {
  std::string lines;
  for (const std::string_view line : split_lines(input)) {
    lines.append(line.substr(0, line.find_last_not_of(" \t") + 1)) += '\n';
  }
  return hash_bytes(lines);
}

}  // namespace

void ReferenceRecord::borrow_from(ReferenceRecord& lender) {
  lender_ = &lender;
  book_ = lender.book_;
}

void ReferenceRecord::note_answer(std::string_view input, std::string_view answer) {
  if (has_printed_) return;
  const std::lock_guard lock(mutex_);
  if (!trim(answer).empty()) has_printed_ = true;
  if (silent_inputs_.size() < telling_silences) silent_inputs_.emplace(input);
}

void ReferenceRecord::note_time_out(std::string_view input) {
  const std::lock_guard lock(mutex_);
  const auto place = std::ranges::lower_bound(unanswered_, input, is_shorter);
  if (place == unanswered_.end() || *place != input) unanswered_.emplace(place, input);
  if (unanswered_.size() > most_kept_time_outs) unanswered_.pop_back();
}

void ReferenceRecord::forget_time_out(std::string_view input) {
  const std::lock_guard lock(mutex_);
  std::erase(unanswered_, input);
}

void ReferenceRecord::note_declined(std::string_view input) {
  if (has_printed_) return;
  const std::lock_guard lock(mutex_);
  if (!shortest_declined_ || is_shorter(input, *shortest_declined_)) shortest_declined_ = input;
}

std::optional<std::string> ReferenceRecord::only_declined() const {
  const std::lock_guard lock(mutex_);
  return silent_inputs_.empty() ? shortest_declined_ : std::nullopt;
}

std::optional<std::string> ReferenceRecord::silent_on() const {
  const std::lock_guard lock(mutex_);
  if (has_printed_ || silent_inputs_.size() < telling_silences) return std::nullopt;
  return *std::ranges::min_element(silent_inputs_, is_shorter);
}

std::optional<std::string> ReferenceRecord::shortest_unanswered() const {
  const std::lock_guard lock(mutex_);
  return unanswered_.empty() ? std::nullopt : std::optional(unanswered_.front());
}

void ReferenceRecord::note_given(const Case& test) {
  if (lender_ != nullptr) return lender_->note_given(test);
  if (!test.expected || test.objection) return;
  const std::size_t bytes = test.input.size() + test.expected->size();
  const std::lock_guard lock(mutex_);
  if (bytes > longest_kept_test || given_bytes_ + bytes > most_kept_bytes) return;
  if (given_.emplace(key_of(test.input), test).second) given_bytes_ += bytes;
}

std::optional<std::string> ReferenceRecord::given_answer(std::string_view input) const {
  if (lender_ != nullptr) return lender_->given_answer(input);
  if (given_bytes_ == 0 || input.size() > longest_kept_test) return std::nullopt;
  const std::uint64_t key = key_of(input);
  const std::lock_guard lock(mutex_);
  const auto found = given_.find(key);
  return found == given_.end() ? std::nullopt : found->second.expected;
}

std::optional<Contradiction> ReferenceRecord::contradiction(const ContradictionSearch& search) {
  if (lender_ != nullptr) return lender_->contradiction(search);
  const std::lock_guard searching(search_mutex_);
  std::unique_lock lock(mutex_);
  const std::size_t bytes = given_bytes_;
  if (bytes == searched_bytes_) return contradiction_;
  std::vector<Case> tests;
  tests.reserve(given_.size());
  for (const auto& [key, test] : given_) tests.push_back(test);
  lock.unlock();
  std::ranges::sort(tests, is_shorter, &Case::input);
  contradiction_ = search(std::move(tests));
  searched_bytes_ = bytes;
  return contradiction_;
}

}  // namespace upsolve::judge
