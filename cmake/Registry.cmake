# Writes `output`, which defines upsolve::problem::builtins() over the given problem folders.
function(upsolve_write_registry output)
  set(declarations "")
  set(rows "")
  foreach(name IN LISTS ARGN)
    string(APPEND declarations
      "namespace upsolve::${name} { const problem::Builtin& definition(); }\n")
    string(APPEND rows "      &upsolve::${name}::definition(),\n")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "problem/builtin.hpp"
@declarations@
const std::vector<const upsolve::problem::Builtin*>& upsolve::problem::builtins() {
  static const std::vector<const Builtin*> all = {
@rows@  };
  return all;
}
]])
endfunction()
