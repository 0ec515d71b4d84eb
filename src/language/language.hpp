#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/site.hpp"
#include "language/finding.hpp"
#include "language/recipes.hpp"
#include "language/surroundings.hpp"
#include "process/interrupt.hpp"

namespace upsolve::language {

/// What a run's standard error tells.
struct Trace {
  std::vector<Finding> findings;
  bool out_of_memory = false;
  bool died_in_thread = false;  ///< an uncaught exception ended a thread, whatever the exit code
  std::optional<std::string> missing;  ///< a module that is not installed, and how to get it
};

/// What judges add to a problem's limits for a slow language.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  std::uint64_t memory_factor = 1;
  std::uint64_t extra_megabytes = 0;
};

enum class Flavour {
  plain,          ///< as a judge builds it
  checked,        ///< with sanitizers and the debugging containers
  checked_light,  ///< without the debugging containers, which make a binary search linear
  traced,         ///< prints its Footprint too; it guides the search, and decides no verdict
  watched,        ///< tells where a number passes its type's range, in a language that allows that
  shallow,        ///< overflows a stack of shallow_stack_megabytes, before its memory runs out
};

/// What Codeforces and Kattis give the JVM, and a small part of any usual limit.
constexpr std::uint64_t shallow_stack_megabytes = 64;

struct Language;

/// A folder that stays while any copy of this exists.
struct HeldFolder {
  std::string path;
  std::shared_ptr<const void> owner;
};

/// A program that is ready to run.
struct Program {
  std::string path;    ///< as the user gave it
  std::string source;  ///< decoded; empty for an executable
  const Language* language = nullptr;
  std::vector<std::string> command;
  std::vector<std::string> environment;
  std::optional<std::string> folder;          ///< where it must run, if it matters
  std::vector<std::string> warm_command;      ///< starts its WarmServer; empty if it has none
  std::vector<std::string> warm_environment;  ///< over `environment`
  std::string cold_reason;                    ///< why it has none
  bool may_batch = false;              ///< its runner knows batches, though it may refuse them
  std::string built_name;              ///< what traces call its source
  std::uint64_t static_megabytes = 0;  ///< its global arrays, where that is known
  std::vector<Finding> warnings;       ///< why a contest's judge would refuse it
  std::vector<Finding> suspicions;     ///< the compiler's own, of unset and unsequenced variables
  std::vector<HeldFolder> folders;     ///< that its commands need
  /// The starts of paths that mean nothing to the user, each with what to show in its place.
  std::vector<std::pair<std::string, std::string>> shown_paths;
  /// The temporary folder that a script takes for its own, and where it may look for named files.
  std::optional<std::string> script_folder;
  /// Of a traced build: the source's line for each site, or zero for a site in a library.
  std::vector<int> site_lines;
};

struct BuildRequest {
  std::string path;
  const Language* language = nullptr;
  std::string scratch;  ///< an empty folder that outlives the program
  std::uint64_t memory_megabytes = 256;
  Flavour flavour = Flavour::plain;
  Cancel cancel;
  std::optional<Site> site;
  Surroundings surroundings;
  std::optional<std::string> source;  ///< as in Program, in place of the file's own
  bool needs_every_error = false;     ///< a CompileError is then as long as it takes
  bool runs_seldom = false;           ///< a checked build is then made sooner, and runs slower
};

/// All that is known of a language. Data alone makes a working one.
struct Language {
  std::string name;
  Words aliases;  ///< other spellings for `--language`
  Words endings;
  Commands commands;
  Allowance allowance;  ///< without a site, and on one that `site_allowances` lacks
  std::map<Site, Allowance> site_allowances;
  TracePatterns traces;
  ExportRecipe export_recipe;

  /// For a warm runner or a checked build: completes a program that has its path, source, language
  /// and environment. Without it, `commands` are run as they are.
  void (*build)(const BuildRequest& request, Program& program) = nullptr;
  /// For traces that say more than `traces` can describe.
  Trace (*read_trace)(const Program& program, std::string_view errors) = nullptr;
  bool has_checked_build = false;
  bool has_traced_build = false;
  bool has_watched_build = false;
  bool has_shallow_build = false;
  bool has_unbounded_integers = false;
};

/// The program does not compile. The message is the compiler's.
class CompileError : public Error {
 public:
  CompileError(const Program& program, std::string_view compiler_output);
};

/// The language called `name`, or else the one of the file's ending, or else "executable".
/// Throws UsageError for an unknown name, and for a file that is missing or cannot be run.
[[nodiscard]] const Language& choose_language(const std::string& path,
                                              const std::optional<std::string>& name = {});

/// The language of the file's ending, the user's own first. Null if there is none.
/// Throws UsageError for a fault in the user's languages.toml.
[[nodiscard]] const Language* language_by_ending(const std::string& path);

/// What that judge adds to a problem's limits for the language.
[[nodiscard]] Allowance allowance_of(const Language& language, std::optional<Site> site);

/// Whether build() can be asked for the checked flavours.
[[nodiscard]] bool has_checked_build(const Language& language);

[[nodiscard]] Trace read_trace(const Program& program, std::string_view errors);

/// Throws CompileError; WorkError for a missing toolchain, header or module; Cancelled.
[[nodiscard]] Program build(const BuildRequest& request);

/// A source in UTF-8, with the substitutions made. Throws UsageError.
[[nodiscard]] std::string read_program_text(const std::string& path,
                                            const Surroundings& surroundings);

[[nodiscard]] std::string with_substitutions(std::string text, const Surroundings& surroundings);

/// `text`, with the path of the copy that was built replaced by the user's own.
[[nodiscard]] std::string with_users_path(const Program& program, std::string_view text);

/// Makes with_users_path() leave `folder` out of the paths below it. The first that fits is used.
void hide_folder(Program& program, const std::string& folder);

/// Those that `--language` knows without a file of the user's.
[[nodiscard]] std::vector<const Language*> builtin_languages();

// One file a language.
const Language& c_language();
const Language& cpp_language();
const Language& python_language();
const Language& pypy_language();
const Language& java_language();
const Language& javascript_language();
const Language& rust_language();
const Language& go_language();
const Language& kotlin_language();
const Language& csharp_language();
const Language& mono_language();
const Language& executable_language();
/// Only a problem's folder chooses it.
const Language& scripted_language();

}  // namespace upsolve::language
