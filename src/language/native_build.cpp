#include "language/native_build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "base/cp949.hpp"
#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/scan.hpp"
#include "base/sources.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "language/cache.hpp"
#include "language/directives.hpp"
#include "language/footprint.hpp"
#include "language/header_inputs.hpp"
#include "language/libraries.hpp"
#include "language/linker_inputs.hpp"
#include "language/native_flags.hpp"
#include "language/processor.hpp"
#include "language/sight.hpp"
#include "language/suspicions.hpp"
#include "language/traced_assembly.hpp"
#include "language/traced_source.hpp"

namespace upsolve::language {
namespace {

bool has_text_in_another_encoding(const std::string& header) {
  const std::string bytes = read_file(header);
  return std::ranges::any_of(split_lines(bytes), [](std::string_view line) {
    return !is_valid_utf8(line) &&
           (contains(line, "\"") || line.find('\0') != std::string_view::npos);
  });
}

/// If a header in or below `beside` has text that is not UTF-8, puts decoded copies of all of them
/// into `folder`, where the source finds them first.
bool decode_headers(const BuildRequest& request, const Inputs& inputs, const std::string& beside,
                    const std::string& folder) {
  Words headers;
  for (const Input& input : inputs) {
    const bool is_below = input.path.starts_with(beside + "/") && is_file(input.path) &&
                          !contains(input.path.substr(beside.size()), "/../");
    if (input.watch == Watch::content && is_below && may_read(request, input.path))
      headers.push_back(input.path);
  }
  if (beside.empty() || std::ranges::none_of(headers, has_text_in_another_encoding)) return false;
  for (const std::string& header : headers) {
    const std::string copy = folder + header.substr(beside.size());
    make_folders(folder_of(copy));
    write_file(copy, in_utf8(decode_text(read_file(header))));
  }
  return true;
}

}  // namespace

NativeBuild::NativeBuild(const BuildRequest& request, Program& program)
    : request_(request),
      program_(program),
      compiler_(request, program.language == &cpp_language()),
      beside_(may_look_beside(program.source) ? folder_of(program.path) : ""),
      libraries_(library_folders(program.path, program.source, request.surroundings.library_roots)),
      is_traced_(request.flavour == Flavour::traced),
      is_hurried_(!is_traced_ && request.surroundings.is_helper &&
                  contains(program.source, testlib_header)) {}

std::vector<Standard> NativeBuild::standards() const {
  std::vector<Standard> all = standards_to_try(compiler_.is_cpp(), request_.site);
  if (const std::optional<int> year = request_.surroundings.standard) {
    std::erase_if(all, [&](Standard one) { return one.year == year; });
    all.insert(all.begin(), {compiler_.is_cpp(), *year});
  }
  return all;
}

Words NativeBuild::code_flags_for(Standard standard, const Words& users) const {
  const Words flags = code_flags(request_.flavour, standard, users);
  const bool is_alone = request_.surroundings.more_sources.empty();
  return is_hurried_ ? joined(flags, hurried_flags(compiler_, is_alone)) : flags;
}

Words NativeBuild::surrounding_flags() const {
  Words words;
  for (const std::string& folder : request_.surroundings.header_folders)
    words = joined(words, {"-I", folder});
  for (const std::string& folder : libraries_) words = joined(words, {"-idirafter", folder});
  return words;
}

NativeProduct NativeBuild::run() {
  std::string key =
      fmt::format("native\n{}{}\n{}{}\n{}\n", compiler_.identity(), compiler_.settings(),
                  text_of_runner_parts("batch_"), embedded_file("runners/fork_server.c"), beside_);
  const Words flags =
      joined(joined(judge_flags(compiler_, request_.site), suspicion_flags(compiler_.is_clang())),
             link_flags(compiler_, request_.flavour, Linking::quick));
  for (const Standard standard : standards()) {
    key += fmt::format("{}\n", fmt::join(code_flags_for(standard, flags), " "));
  }
  for (const std::string& word : joined(surrounding_flags(), request_.surroundings.more_sources))
    key += word + '\n';
  if (request_.runs_seldom)
    key += fmt::format("{}\n", fmt::join(seldom_checking_flags(compiler_), " "));
  if (is_traced_) {
    key += fmt::format("{}\n{}", fmt::join(tracing_flags(compiler_), " "),
                       embedded_file("runners/tracing.s"));
  }
  for (const auto& [name, text] : request_.surroundings.made_headers)
    key += fmt::format("{}\n{}\n", name, text);
  if (request_.surroundings.view) key += "sandboxed\n";  // it may find other headers there
  const HeldFolder folder =
      cached(request_, key + program_.source, [&](const std::string& path) { return make(path); });
  hide_folder(program_, folder.path + "/source");
  hide_folder(program_, folder.path);
  NativeProduct product{folder, folder.path + "/program", read_file(folder.path + "/messages")};
  if (is_file(folder.path + "/fallback")) {
    product.fallback = {compiler_.is_cpp(), std::stoi(read_file(folder.path + "/fallback"))};
  }
  if (is_traced_) program_.site_lines = read_site_lines(read_file(folder.path + "/sites"));
  return product;
}

Inputs NativeBuild::make(const std::string& folder) {
  make_folders(folder + "/source");
  const std::string source =
      is_sites_processor ? program_.source : without_target_pragmas(program_.source);
  write_file(fmt::format("{}/source/{}", folder, program_.built_name),
             is_traced_ ? unoptimised_source(source, optimises_traced_library(compiler_)) : source);
  for (const auto& [name, text] : request_.surroundings.made_headers) {
    for (const char* place : {"", "/source"})
      write_file(fmt::format("{}{}/{}", folder, place, name), text);
  }
  let_read_own_headers(request_, program_);
  let_read_libraries(request_, libraries_);
  search_path_ = compiler_.search_path();
  fork_server_ = fork_server();
  Compilation compilation = compile(folder);
  // This notes the user's headers as sources, so it comes before any error.
  Inputs inputs = headers_of(folder);
  if (decode_headers(request_, inputs, beside_, folder + "/source")) {
    compilation = compile(folder);
    inputs.merge(headers_of(folder));
  }
  const ToolResult& result = compilation.result;
  inputs.merge(
      linker_inputs(result.output, compiler_.flags(), {fork_server_.path, request_.scratch}));
  if (!result.succeeded) {
    for (const Input& input : inputs) {
      if (input.watch == Watch::content) note_source(input.path);
    }
    hide_folder(program_, folder + "/source");
    hide_folder(program_, request_.scratch);
    if (precompiled_) hide_folder(program_, precompiled_->folder.path);
    refuse_missing_header(result.errors);
    throw CompileError(program_, result.errors);
  }
  std::filesystem::remove(folder + "/rule");
  if (compilation.is_fallback) {
    write_file(folder + "/fallback", std::to_string(compilation.standard.year));
  }
  write_file(folder + "/messages", result.errors);
  return inputs;
}

Compilation NativeBuild::compile(const std::string& folder) {
  std::vector<Standard> standards = this->standards();
  const auto names_standard = [](const std::string& flag) { return flag.starts_with("-std="); };
  if (std::ranges::any_of(compiler_.flags(), names_standard)) standards.resize(1);
  return try_standards(standards, program_.source, [&](Standard standard, bool is_first) {
    return attempt(folder, standard, is_first);
  });
}

ToolResult NativeBuild::attempt(const std::string& folder, Standard standard, bool is_first) {
  const Flavour flavour = request_.flavour;
  Words words = joined({"-fdiagnostics-color=never"}, judge_flags(compiler_, request_.site));
  if (is_first && compiler_.is_cpp() && !compiler_.is_clang()) {
    words = joined(words, use_precompiled(standard));
  }
  if (flavour == Flavour::plain && !is_hurried_)
    words = joined(words, suspicion_flags(compiler_.is_clang()));
  if (!request_.surroundings.made_headers.empty())
    words = joined(words, {"-iquote", folder + "/source"});
  if (!beside_.empty()) words = joined(words, {"-iquote", beside_});
  words = joined(joined(words, {"-MD", "-MT", "program", "-MF", folder + "/rule"}),
                 surrounding_flags());
  const std::string source = fmt::format("{}/source/{}", folder, program_.built_name);
  Words flags = code_flags_for(standard, compiler_.flags());
  if (request_.runs_seldom) flags = joined(flags, seldom_checking_flags(compiler_));
  return is_traced_ ? trace_and_link(folder, words, source, flags)
                    : link(folder, words, source, flags);
}

ToolResult NativeBuild::link(const std::string& folder, Words words, const std::string& source,
                             const Words& flags) const {
  // The server comes first, or huge arrays could push it out of reach. The user's flags come last,
  // since a library serves only what precedes it.
  words.push_back(fork_server_.path + "/fork_server.o");
  words = joined(joined(words, request_.surroundings.more_sources),
                 joined({source, "-o", folder + "/program"}, flags));
  const Flavour flavour = request_.flavour;
  ToolResult result = compiler_.run(joined(words, link_flags(compiler_, flavour, Linking::quick)));
  if (!failed_to_link(result)) return result;
  return compiler_.run(joined(words, link_flags(compiler_, flavour, Linking::usual)));
}

ToolResult NativeBuild::trace_and_link(const std::string& folder, const Words& words,
                                       const std::string& source, const Words& flags) const {
  const std::string assembly = folder + "/program.s";
  ToolResult result = compiler_.run(
      joined(joined(words, {source, "-o", assembly}), joined(flags, tracing_flags(compiler_))));
  if (!result.succeeded) return result;
  const TracedAssembly traced =
      trace_assembly(read_file(assembly), program_.built_name, statement_lines(program_.source));
  write_file(assembly, traced.text);
  write_file(folder + "/sites", fmt::format("{}", fmt::join(traced.site_lines, " ")));
  result = link(folder, surrounding_flags(), assembly, flags);
  std::filesystem::remove(assembly);
  return result;
}

/// g++ takes one such header for a source, and only if no code precedes it.
Words NativeBuild::use_precompiled(Standard standard) {
  const Words flags = code_flags_for(standard, compiler_.portable_flags());
  if (is_hurried_) {
    const Words included = headers_named_in(program_.source).included;
    if (included.empty() || included.front() != testlib_header || beside_.empty()) return {};
    precompiled_ = precompile_testlib(request_, compiler_, flags, whole_search_path());
    return precompiled_ ? Words{"-iquote", precompiled_->folder.path} : Words();
  }
  if (request_.flavour == Flavour::checked_light || !contains(program_.source, "bits/stdc++.h"))
    return {};
  // A header that has its lines' numbers serves a build without them too, and is 1% larger.
  precompiled_ = precompile(request_, compiler_, joined({"-g1"}, flags), search_path_);
  return precompiled_ ? Words{"-I", precompiled_->folder.path} : Words();
}

/// The libraries' folders count among the user's, though the compiler looks there last.
SearchPath NativeBuild::whole_search_path() const {
  SearchPath path = search_path_;
  path.users = joined(joined(request_.surroundings.header_folders, path.users), libraries_);
  if (!beside_.empty()) path.users.insert(path.users.begin(), beside_);
  return path;
}

Inputs NativeBuild::headers_of(const std::string& folder) const {
  HeaderInputs headers(whole_search_path());
  headers.add_text(program_.source, beside_);
  Words files = joined(compiler_.named_files(), request_.surroundings.more_sources);
  if (is_file(folder + "/rule")) files = joined(files, files_of_rule(read_file(folder + "/rule")));
  for (const std::string& file : files) {
    const bool is_cached = file.starts_with(folder_of(folder) + "/");
    if (!is_cached) headers.add_file(file);
  }
  Inputs inputs = precompiled_ ? precompiled_->inputs : Inputs();
  inputs.insert(headers.inputs().begin(), headers.inputs().end());
  return inputs;
}

HeldFolder NativeBuild::fork_server() const {
  const auto compile_server = [&](const std::string& folder) {
    write_runner_parts(folder, "batch_");
    const ToolResult result =
        compiler_.run({"-O1", "-fPIE", "-c", "-x", "c", write_runner(folder, "fork_server.c"), "-o",
                       folder + "/fork_server.o"});
    if (!result.succeeded) throw_broken_tool(compiler_.path(), result);
    return Inputs();
  };
  return cached(request_,
                fmt::format("{}{}{}", compiler_.identity(), text_of_runner_parts("batch_"),
                            embedded_file("runners/fork_server.c")),
                compile_server);
}

void NativeBuild::refuse_missing_header(std::string_view errors) const {
  const std::string_view fatal = before(after(errors, "fatal error: "), "\n");
  if (!contains_any(fatal, {": No such file or directory", "' file not found"})) return;
  const std::string_view header =
      fatal.starts_with('\'') ? before(fatal.substr(1), "'") : before(fatal, ": No such");
  throw WorkError(tr("{} includes {}, which is not on this machine. {}.{}{}",
                     printable_line(program_.path), quote(header, 100),
                     how_to_get_header(header, compiler_.is_cpp()),
                     request_.surroundings.view ? " " : "", sandbox_remark(request_)));
}

}  // namespace upsolve::language
