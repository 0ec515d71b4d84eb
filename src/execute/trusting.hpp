#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "execute/executor.hpp"
#include "execute/machine.hpp"
#include "execute/trust.hpp"

namespace upsolve::execute {

/// Past this, reading the input costs more than starting a process.
constexpr std::size_t longest_warm_input = 65536;

/// Runs warm where the request allows it and for as long as that proves sound, and otherwise fresh.
/// Nothing else chooses between the two. A sample of the warm runs is audited by a fresh one.
class TrustingExecutor : public Executor {
 public:
  /// `trust` and `machine` outlive it. `warm` may be null if that trust does not hold.
  TrustingExecutor(std::unique_ptr<Executor> fresh, std::unique_ptr<Executor> warm, Trust& trust,
                   const Machine& machine)
      : fresh_(std::move(fresh)), warm_(std::move(warm)), trust_(trust), machine_(machine) {}

  [[nodiscard]] Run run(const RunRequest& request) override;
  void get_ready(const Cancel& cancel) override;
  void expect(std::span<const std::string_view> inputs) override;
  [[nodiscard]] Run confirm(const RunRequest& request, Run earlier) override;

 private:
  enum class Occasion { audit, suspicion };

  [[nodiscard]] Run run_warm(RunRequest request);
  [[nodiscard]] Run replace_lost(const RunRequest& request, const RunnerLost& lost);
  [[nodiscard]] Run compare_with_fresh(const RunRequest& request, Run warm, Occasion occasion);
  [[nodiscard]] std::optional<Run> repeat_warm(const RunRequest& request);

  std::unique_ptr<Executor> fresh_;
  std::unique_ptr<Executor> warm_;
  Trust& trust_;
  const Machine& machine_;
  bool has_run_warm_ = false;
};

}  // namespace upsolve::execute
