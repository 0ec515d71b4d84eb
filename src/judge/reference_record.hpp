#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/answer_book.hpp"
#include "judge/case.hpp"

namespace upsolve::judge {

/// A search hardly makes a longer test again, and a brute force hardly answers one.
constexpr std::size_t longest_kept_test = 16384;

/// A given test that the reference answers wrongly.
struct Contradiction {
  Case test;
  std::string detail;
};

/// What all threads have seen of the reference, and the given answers that outrank it. Safe on any
/// thread.
class ReferenceRecord {
 public:
  // Both come before any other call.
  /// From now on the reference's runs are kept, the long ones in that folder.
  void open_book(std::string folder) { book_ = std::make_shared<AnswerBook>(std::move(folder)); }
  /// Shares the book and the given tests of a record that outlives it, and nothing else.
  void borrow_from(ReferenceRecord& lender);

  /// Null unless a class shares the reference.
  [[nodiscard]] AnswerBook* book() const { return book_.get(); }
  /// What a built-in problem's `solve` gives, which a class asks once.
  template <typename Solve>
  [[nodiscard]] std::string solved(std::string_view input, const Solve& solve) const {
    return book_ ? book_->solved(input, solve) : solve();
  }

  void note_printed() { has_printed_ = true; }
  void note_answer(std::string_view input, std::string_view answer);
  void note_time_out(std::string_view input);
  void forget_time_out(std::string_view input);
  void note_declined(std::string_view input);

  /// The shortest input that it declined, if it has answered none.
  [[nodiscard]] std::optional<std::string> only_declined() const;

  [[nodiscard]] bool has_printed() const { return has_printed_; }
  /// Whether it has answered several inputs, and printed nothing for any. One empty answer may be
  /// right. Gives one of those inputs.
  [[nodiscard]] std::optional<std::string> silent_on() const;

  /// The shortest input that it did not answer in time.
  [[nodiscard]] std::optional<std::string> shortest_unanswered() const;

  /// Keeps a short, valid test that came with its answer.
  void note_given(const Case& test);
  [[nodiscard]] std::optional<std::string> given_answer(std::string_view input) const;

  using ContradictionSearch = std::function<std::optional<Contradiction>(std::vector<Case> tests)>;
  /// What `search` finds among the given tests, shortest first. It is asked again only after more
  /// of them were noted.
  [[nodiscard]] std::optional<Contradiction> contradiction(const ContradictionSearch& search);

  // After one such fault, weaker signs of it count too.
  std::atomic<bool> has_varied = false;
  std::atomic<bool> has_overflowed = false;
  /// The least magnitude of an input on which it overflowed where no sanitizer could see that.
  std::atomic<double> wrapping_magnitude = std::numeric_limits<double>::infinity();

 private:
  std::shared_ptr<AnswerBook> book_;
  ReferenceRecord* lender_ = nullptr;
  mutable std::mutex mutex_;
  std::atomic<bool> has_printed_ = false;
  std::set<std::string> silent_inputs_;
  std::vector<std::string> unanswered_;  ///< the shortest few, in order
  std::optional<std::string> shortest_declined_;
  std::atomic<std::size_t> given_bytes_ = 0;
  std::map<std::uint64_t, Case> given_;  ///< by the hash of the input's tokens
  std::mutex search_mutex_;
  std::size_t searched_bytes_ = 0;
  std::optional<Contradiction> contradiction_;
};

}  // namespace upsolve::judge
