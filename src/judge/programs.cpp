#include "judge/programs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/sources.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "judge/confinement.hpp"
#include "judge/title.hpp"
#include "language/sight.hpp"
#include "process/processors.hpp"
#include "process/sandbox.hpp"

namespace upsolve::judge {
namespace {

using language::Flavour;

constexpr std::size_t quoted_compiler_bytes = 2000;
constexpr std::chrono::milliseconds pause_for_processor{5};

/// Only the solution is held to the limits. A brute force or a checked build may need far more
/// memory.
Allowed room_for_helper(const Allowed& limits) {
  return {limits.seconds, 2 * limits.megabytes + 1024,
          std::max(limits.output_bytes, execute::default_output_limit)};
}

std::map<Role, Entry> entries_of(const Task& task, const std::optional<Entry>& solution) {
  std::map<Role, Entry> entries;
  if (solution) entries[Role::solution] = *solution;
  if (task.reference) entries[Role::reference] = {*task.reference};
  if (task.checker) entries[Role::checker] = {*task.checker};
  if (task.interactor) entries[Role::interactor] = {*task.interactor};
  return entries;
}

bool can_reference_wait(const Task& task, bool searches) {
  const auto has_answer = [&](const std::string& test) {
    return task.listed_test(test) != nullptr && task.listed_test(test)->answer;
  };
  return task.is_foreign(task.reference) && !task.problem && !task.generator &&
         (!searches || task.shape != Shape::inferred) &&
         std::ranges::all_of(task.tests, has_answer);
}

bool is_search_helper(Role role) { return role == Role::generator || role == Role::validator; }

/// Holds one of a semaphore's places.
class BuildPlace {
 public:
  explicit BuildPlace(std::counting_semaphore<>& places) : places_(places) { places_.acquire(); }
  BuildPlace(const BuildPlace&) = delete;
  BuildPlace& operator=(const BuildPlace&) = delete;
  ~BuildPlace() { places_.release(); }

 private:
  std::counting_semaphore<>& places_;
};

}  // namespace

Programs::Programs(const Task& task, const std::optional<Entry>& solution, ProgramOptions options,
                   execute::Machine& machine)
    : task_(task),
      options_(options),
      machine_(machine),
      patience_(task.reference_time_limit, machine),
      entries_(entries_of(task, solution)),
      helper_builds_(process::available_processors()) {
  try {
    build_all();
  } catch (...) {
    stop_builds();
    throw;
  }
}

void Programs::build_all() {
  if (options_.lender != nullptr) reference_record_.borrow_from(options_.lender->reference_record_);
  std::map<Role, Entry> needed = entries_;
  if (can_reference_wait(task_, options_.searches)) needed.erase(Role::reference);
  if (task_.interactor) build(Role::interactor, Flavour::plain);  // the others wait for it
  for (const auto& [role, entry] : needed) build(role, entry);
  const bool makes_inputs =
      options_.searches && (task_.generator || task_.problem || task_.shape == Shape::inferred);
  std::vector<std::pair<Role, std::string>> users;
  for (const Role role : {Role::validator, Role::generator}) {
    for (const std::string& path :
         role == Role::generator ? task_.generators() : task_.validators()) {
      note_source(path);
      if (!task_.is_foreign(path)) users.emplace_back(role, path);
      if (!task_.is_foreign(path) || makes_inputs) build(role, {path});
    }
  }
  await_plain_builds(needed);
  for (const auto& [role, path] : users) static_cast<void>(helper(role, path));
  for (const std::string& path : task_.checkers()) static_cast<void>(checker(path));
}

void Programs::await_plain_builds(const std::map<Role, Entry>& needed) {
  const bool checks = options_.lender == nullptr;  // most solutions of a class never need that
  const bool checks_reference = checks && options_.searches && needed.contains(Role::reference);
  if (checks_reference) start_build(Role::reference, Flavour::checked);
  for (const auto& [role, entry] : needed) {
    const Pending plain = build(role, entry);
    if (checks) check_solution_beside(plain, checks_reference);
    try {
      plain_[role] = plain.get();
    } catch (const WorkError& error) {
      if (role != Role::reference || !task_.is_foreign(entry.path)) throw;
      throw UnusableReference(error.what());
    }
  }
  if (checks) start_build(Role::solution, Flavour::checked);
}

/// A wrong answer waits for the reference's checked build, and only its cause for the solution's.
/// So that starts here only if a processor comes free before `plain` is done.
void Programs::check_solution_beside(const Pending& plain, bool checks_reference) {
  while (checks_reference && running_builds() >= process::available_processors() &&
         !is_build_done(Role::reference, Flavour::checked, 0)) {
    if (plain.wait_for(pause_for_processor) == std::future_status::ready) return;
  }
  start_build(Role::solution, Flavour::checked);
}

Programs::~Programs() { stop_builds(); }

void Programs::stop_builds() {
  closing_ = true;
  for (const auto& [which, pending] : builds_) pending.wait();
}

Participant* Programs::find(Role role) const {
  const auto found = plain_.find(role);
  if (found != plain_.end()) return found->second.get();
  return role == Role::reference ? late_reference_.load() : nullptr;
}

Participant& Programs::reference() {
  const std::lock_guard lock(late_reference_mutex_);
  if (Participant* built = find(Role::reference)) return *built;
  std::string fault;
  for (const std::string& path : joined({*task_.reference}, task_.origin->spare_references)) {
    try {
      Participant* built = build(Role::reference, {path}).get().get();
      entries_.at(Role::reference) = {path};
      late_reference_ = built;
      return *built;
    } catch (const WorkError& error) {
      if (fault.empty()) fault = error.what();
    }
  }
  throw UnusableReference(fault);
}

Participant& Programs::checker(const std::string& path) {
  return path == task_.checker ? *find(Role::checker) : *helper(Role::checker, path);
}

Participant* Programs::helper(Role role, const std::string& path) {
  try {
    Participant* built = build(role, {path}).get().get();
    const std::lock_guard lock(mutex_);
    used_helpers_[{role, path}] = built;
    return built;
  } catch (const WorkError& error) {
    if (!task_.is_foreign(path) || role == Role::checker) throw;
    if (role == Role::reference) return nullptr;
    const std::lock_guard lock(mutex_);
    notes_.insert(fmt::format(
        "{}: {}",
        role == Role::validator ? tr("no validator is used") : tr("a generator is left out"),
        error.what()));
    return nullptr;
  }
}

std::vector<Participant*> Programs::generators() {
  std::vector<Participant*> all;
  for (const std::string& path : task_.generators()) {
    if (Participant* built = helper(Role::generator, path)) all.push_back(built);
  }
  return all;
}

std::vector<Participant*> Programs::validators() {
  for (const std::string& path : task_.validators()) build(Role::validator, {path});
  std::vector<Participant*> all;
  for (const std::string& path : task_.validators()) {
    if (all.emplace_back(helper(Role::validator, path)) == nullptr) return {};
  }
  return all;
}

void Programs::start_makers() {
  for (const std::string& test : task_.tests) {
    const ListedTest* listed = task_.listed_test(test);
    if (listed != nullptr && listed->maker) build(Role::generator, {*listed->maker});
  }
}

std::vector<std::string> Programs::notes() const {
  const std::lock_guard lock(mutex_);
  return {notes_.begin(), notes_.end()};
}

const language::Language& Programs::language_of(const Entry& entry) const {
  const Recipe* recipe = task_.recipe_of(entry.path);
  if (recipe != nullptr && recipe->language != nullptr && !entry.language) return *recipe->language;
  return language::choose_language(entry.path, entry.language);
}

bool Programs::is_sanitized(Role role) const {
  if (!options_.sanitize || !entries_.contains(role)) return false;
  const Participant* built = find(role);
  return has_checked_build(built != nullptr ? *built->program().language
                                            : language_of(entries_.at(role)));
}

bool Programs::has_build(Role role, Flavour flavour) const {
  if (flavour == Flavour::shallow)
    return find(role) != nullptr && find(role)->program().language->has_shallow_build;
  if (flavour != Flavour::traced && flavour != Flavour::watched) return is_sanitized(role);
  // Those builds print what they saw, which an interactor would take for the solution's words.
  if (find(role) == nullptr || task_.interactor) return false;
  const language::Language& language = *find(role)->program().language;
  return flavour == Flavour::traced ? language.has_traced_build
                                    : options_.sanitize && language.has_watched_build;
}

void Programs::start_build(Role role, Flavour flavour) {
  if (has_build(role, flavour)) build(role, flavour);
}

bool Programs::is_build_done(Role role, Flavour flavour, double seconds) {
  return !has_build(role, flavour) ||
         build(role, flavour).wait_for(std::chrono::duration<double>(seconds)) ==
             std::future_status::ready;
}

Participant* Programs::other_build(Role role, Flavour flavour) {
  return has_build(role, flavour) ? build(role, flavour).get().get() : nullptr;
}

std::size_t Programs::running_builds() const {
  const std::lock_guard lock(mutex_);
  return static_cast<std::size_t>(std::ranges::count_if(builds_, [](const auto& entry) {
    return entry.second.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
  }));
}

int Programs::discredited_runners() const {
  int count = 0;
  for (const Role role : {Role::solution, Role::reference, Role::checker}) {
    const Participant* participant = find(role);
    if (participant != nullptr && participant->trust().is_discredited()) ++count;
  }
  const std::lock_guard lock(mutex_);
  for (const auto& [which, participant] : used_helpers_) {
    if (which.first == Role::checker && participant->trust().is_discredited()) ++count;
  }
  return count;
}

std::vector<RunnerReport> Programs::runners() const {
  std::vector<RunnerReport> reports;
  reports.reserve(plain_.size());
  for (const auto& [role, participant] : plain_) reports.push_back(participant->report());
  const std::vector<std::string> generators = task_.generators();
  const std::lock_guard lock(mutex_);
  for (const auto& [which, participant] : used_helpers_) {
    const bool is_maker =
        which.first == Role::generator && std::ranges::count(generators, which.second) == 0;
    if (!is_maker) reports.push_back(participant->report());
  }
  return reports;
}

Programs::Pending Programs::build(Role role, const Entry& entry, Flavour flavour) {
  if (options_.lender != nullptr && role != Role::solution)
    return options_.lender->build(role, entry, flavour);
  const std::lock_guard lock(mutex_);
  if (const auto known = builds_.find({role, entry.path, flavour}); known != builds_.end())
    return known->second;
  Allowed limits = limits_for(entry);
  if (role != Role::solution || flavour != Flavour::plain) limits = room_for_helper(limits);
  const language::BuildRequest request = request_for(role, entry, flavour, limits);
  if (!request.surroundings.view && wants_sandbox(task_, role, entry.path))
    notes_.insert(
        tr("the collection's programs ran without a sandbox: {}", *process::sandbox_fault()));
  return builds_[{role, entry.path, flavour}] =
             std::async(std::launch::async, [=, this] { return make(role, request, limits); });
}

std::shared_ptr<Participant> Programs::build_in_place_of(Role role, std::string source) {
  Entry entry = entries_.at(role);
  entry.source = std::move(source);
  const Allowed limits = find(role)->limits();
  language::BuildRequest request = request_for(role, entry, Flavour::plain, limits);
  request.needs_every_error = true;
  return make(role, request, limits);
}

Allowed Programs::limits_for(const Entry& entry) const {
  return limits_of(task_, allowance_of(language_of(entry), task_.site));
}

language::BuildRequest Programs::request_for(Role role, const Entry& entry, Flavour flavour,
                                             const Allowed& limits) {
  language::BuildRequest request{
      .path = entry.path,
      .language = &language_of(entry),
      .scratch = fmt::format("{}/build-{}", scratch(), requests_++),
      .memory_megabytes = limits.megabytes,
      .flavour = flavour,
      .cancel = [this] { return closing_.load(); },
      .site = task_.site,
      .surroundings = surroundings_of(task_, entry.path),
      .source = entry.source,
      .runs_seldom = role == Role::reference && flavour == Flavour::checked};
  request.surroundings.is_helper =
      role == Role::checker || role == Role::interactor || is_search_helper(role);
  if (auto view = first_view(task_, role, entry.path))
    request.surroundings.view = std::make_shared<process::View>(std::move(*view));
  make_folders(request.scratch);
  return request;
}

std::optional<Interlocutor> Programs::interlocutor() {
  if (!task_.interactor) return std::nullopt;
  const Recipe* recipe = task_.recipe_of(task_.interactor);
  return Interlocutor{build(Role::interactor, {*task_.interactor}).get(), task_.protocol,
                      recipe != nullptr ? recipe->arguments : language::Words()};
}

std::shared_ptr<Participant> Programs::make(Role role, const language::BuildRequest& request,
                                            const Allowed& limits) {
  const bool solves = role == Role::solution || role == Role::reference;
  execute::Setup setup{.scratch = scratch(),
                       .memory_megabytes = limits.megabytes,
                       .output_limit = limits.output_bytes,
                       .files = solves ? task_.files : execute::NamedFiles()};
  if (options_.lender != nullptr || role == Role::reference || request.flavour == Flavour::traced)
    setup.variety = execute::Variety::narrow;
  std::optional<BuildPlace> place;
  if (is_search_helper(role)) place.emplace(helper_builds_);
  if (process::is_cancelled(request.cancel)) throw Cancelled();
  try {
    language::Program program = machine_.build(request);
    if (request.surroundings.view) setup.view = view_of_runs(request, program);
    return std::make_shared<Participant>(machine_, role, std::move(program), limits, setup,
                                         options_.warm, solves ? interlocutor() : std::nullopt);
  } catch (const language::CompileError& error) {
    if (request.flavour != Flavour::plain) return nullptr;
    if (role == Role::solution) throw;
    throw TaskError(tr("{} does not compile:\n{}", title_of(role, request.path),
                       printable(prefix(error.what(), quoted_compiler_bytes))));
  } catch (const WorkError&) {
    if (request.flavour == Flavour::plain) throw;
    return nullptr;
  }
}

}  // namespace upsolve::judge
