#pragma once

#include "problem/builtin.hpp"
#include "problem/study.hpp"
#include "problems/stones/input.hpp"
#include "upsolve/stones.hpp"

namespace upsolve::stones {

class Study final : public problem::Study {
 public:
  Study(Reader& reader, const problem::SolveOptions& options);

  [[nodiscard]] std::string answer() const override;
  void explain(problem::Explanation& out) const override;
  void prove(problem::ProofWriter& out) const override;
  [[nodiscard]] picture::Picture draw() const override;

 private:
  Piles piles_;
  std::optional<std::vector<Move>> moves_;
};

}  // namespace upsolve::stones
