#include "language/native_flags.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/processor.hpp"
#include "language/sites.hpp"
#include "process/command.hpp"

namespace upsolve::language {
namespace {

/// From this version gcc refuses old habits in C, such as calling an undeclared function, which
/// the judges' versions only warn of. So does clang.
constexpr int first_strict_gcc = 14;

bool is_checked(Flavour flavour) {
  return flavour == Flavour::checked || flavour == Flavour::checked_light;
}

}  // namespace

Words code_flags(Flavour flavour, Standard standard, const Words& users) {
  const Words words = joined({"-pipe", "-pthread", standard.flag()}, processor_flags());
  if (!is_checked(flavour)) return joined(joined(words, {"-O2"}), users);
  // Unaligned reads and null for an empty range are habits of fast code that x86-64 forgives.
  return joined(joined(words, users),
                {"-g1", "-fsanitize=address,undefined,float-cast-overflow",
                 "-fno-sanitize=alignment,nonnull-attribute,vptr", "-fno-omit-frame-pointer", "-O0",
                 flavour == Flavour::checked ? "-D_GLIBCXX_DEBUG" : "-D_GLIBCXX_ASSERTIONS"});
}

Words tracing_flags(const Compiler& compiler) {
  Words words = {"-S", "-g1", "-fsanitize-coverage=trace-pc,trace-cmp"};
  if (compiler.is_clang()) words.back() += ",no-prune";
  if (!optimises_traced_library(compiler)) words.emplace_back("-O0");
  // An `inline` function of C that is not inlined needs a definition.
  if (!compiler.is_cpp()) words.emplace_back("-fgnu89-inline");
  return words;
}

bool optimises_traced_library(const Compiler& compiler) {
  return compiler.is_cpp() && !compiler.is_clang();
}

Words hurried_flags(const Compiler& compiler, bool is_alone) {
  // testlib defines its functions for other units to call, so g++ would otherwise optimise them
  // all.
  return is_alone && !compiler.is_clang() ? Words{"-O1", "-fwhole-program"} : Words{"-O1"};
}

Words seldom_checking_flags(const Compiler& compiler) {
  if (compiler.is_clang()) return {};
  return {"-fno-sanitize=null,pointer-overflow",
          "--param=asan-instrumentation-with-call-threshold=0"};
}

Words judge_flags(const Compiler& compiler, std::optional<Site> site) {
  Words flags;
  for (const std::string& macro : rules_of(site).macros) flags.push_back("-D" + macro);
  if (compiler.is_cpp()) {
    return compiler.gcc_version() == 0 ? flags : joined(flags, rules_of(site).gxx_flags);
  }
  if (compiler.gcc_version() >= first_strict_gcc) flags.emplace_back("-fpermissive");
  if (!compiler.is_clang()) return flags;
  return joined(flags, {"-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
                        "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types",
                        "-Wno-error=return-type"});
}

Words link_flags(const Compiler& compiler, Flavour flavour, Linking linking) {
  Words words = {"-lm", "-Wl,--trace"};
  // Where the kernel randomises addresses widely, older sanitizers crash on a movable program.
  if (is_checked(flavour)) words.emplace_back("-no-pie");
  if (linking == Linking::usual) return words;
  if (!process::find_executables("ld.gold").empty()) words.emplace_back("-fuse-ld=gold");
  const auto sanitizes = [](const std::string& flag) { return flag.starts_with("-fsanitize"); };
  if (is_checked(flavour) || std::ranges::any_of(compiler.flags(), sanitizes)) return words;
  return joined(words, {"-static", "-s"});
}

}  // namespace upsolve::language
