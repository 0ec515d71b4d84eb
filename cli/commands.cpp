#include "cli/command.hpp"

namespace upsolve::cli {

// Each is defined in the file of its name.
Command completion_command();
Command manual_command();

std::vector<Command> commands() {
  std::vector<Command> table;
  table.push_back(completion_command());
  table.push_back(manual_command());
  return table;
}

}  // namespace upsolve::cli
