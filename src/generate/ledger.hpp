#pragma once

#include <vector>

#include "generate/estimator.hpp"
#include "generate/theme.hpp"

namespace upsolve::generate {

/// Shares each total out, level by level, before its parts are drawn. A share is the interval in
/// which the running sum must lie when a row ends, if the rows after it are to have room.
class Ledger {
 public:
  Ledger(const Plan& plan, const format::Cursor& cursor, Estimator& estimator);

  std::vector<Wide> sums;  ///< so far, of each budget

  /// At the start of each row of a scope.
  void open_scope(Id axis);
  /// Before the first row of a run.
  void open_run(Id axis, const Theme& theme);
  /// `generous` gives the row all that the others can spare.
  void open_row(Id axis, const Theme& theme, bool generous, Random& random);
  /// Adds the row's terms. Returns a budget whose share the row broke, or none. Throws Undefined.
  Id close_row(Id axis);
  void close_run(Id axis);

  /// Whether the estimator's supposition leaves the budget within reach.
  bool allows(Id budget, Id axis);

  /// The values left for a variable that is a budget's whole term.
  [[nodiscard]] Interval room(Id variable) const;

  /// The fewest rounds of `axis` that can use up its totals over sizes; boundless without one.
  Wide fewest_rounds(Id axis);

 private:
  struct Level {
    Interval run;    ///< the running sum at the end of the run
    Interval row;    ///< what one row can add
    Interval share;  ///< the running sum at the end of the current row
  };

  Level& level(Id budget, Id axis) { return levels_[budget * plan_.axes.size() + axis]; }
  [[nodiscard]] bool reaches(Id budget, Id axis) const;
  /// Where the running sum must lie at the end of the current row of `axis`.
  Interval share(Id budget, Id axis);
  /// What the rest of the current row of `axis`, or a whole later row, can add.
  Interval outlook(Id budget, Id axis);
  /// The same for one of so many rows. Many distinct words cannot all be short.
  Interval row_outlook(Id budget, Id axis, Wide rows);
  [[nodiscard]] Id bare_variable(Id budget, Id axis) const;

  const Plan& plan_;
  const format::Cursor& cursor_;
  Estimator& estimator_;
  std::vector<Level> levels_;
};

}  // namespace upsolve::generate
