#pragma once

#include "problem/builtin.hpp"
#include "problem/study.hpp"
#include "problems/roads/input.hpp"
#include "upsolve/roads.hpp"

namespace upsolve::roads {

class Study final : public problem::Study {
 public:
  Study(Reader& reader, const problem::SolveOptions& options);

  [[nodiscard]] std::string answer() const override;
  void explain(problem::Explanation& out) const override;
  void prove(problem::ProofWriter& out) const override;
  [[nodiscard]] picture::Picture draw() const override;

 private:
  Input input_;
  Solution solution_;
};

}  // namespace upsolve::roads
