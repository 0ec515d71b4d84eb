#pragma once

namespace upsolve::process {

/// The life of a supervisor: runs each command that arrives on `channel`, and answers with its
/// outcome. Any message during a run stops it. Returns, leaving no descendant, when the channel
/// closes, which it also does when the judge is killed. Requires that all signals are blocked.
void serve_commands(int channel);

}  // namespace upsolve::process
