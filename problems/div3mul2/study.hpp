#pragma once

#include "problem/builtin.hpp"
#include "problem/study.hpp"
#include "problems/div3mul2/input.hpp"
#include "upsolve/div3mul2.hpp"

namespace upsolve::div3mul2 {

class Study final : public problem::Study {
 public:
  Study(Reader& reader, const problem::SolveOptions& options);

  [[nodiscard]] std::string answer() const override;
  void explain(problem::Explanation& out) const override;
  void prove(problem::ProofWriter& out) const override;
  [[nodiscard]] picture::Picture draw() const override;

 private:
  Chain chain_;
};

}  // namespace upsolve::div3mul2
