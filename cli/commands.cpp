#include "cli/command.hpp"

namespace upsolve::cli {

// Each is defined in the file of its name.

std::vector<Command> commands() { return {}; }

}  // namespace upsolve::cli
