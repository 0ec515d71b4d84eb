#pragma once

#include "problem/builtin.hpp"
#include "problem/study.hpp"
#include "problems/binomial/input.hpp"
#include "upsolve/binomial.hpp"

namespace upsolve::binomial {

class Study final : public problem::Study {
 public:
  Study(Reader& reader, const problem::SolveOptions& options);

  [[nodiscard]] std::string answer() const override;
  void explain(problem::Explanation& out) const override;
  void prove(problem::ProofWriter& out) const override;
  [[nodiscard]] picture::Picture draw() const override;

 private:
  Values values_;
  Pair best_;
};

}  // namespace upsolve::binomial
