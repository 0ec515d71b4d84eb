#include "language/java_build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "language/cache.hpp"
#include "language/footprint.hpp"
#include "language/mirror.hpp"
#include "language/tool.hpp"
#include "language/traced_source.hpp"

namespace upsolve::language {
namespace {

namespace fs = std::filesystem;

/// Beside the runner's classes: the compiler's own, loaded and linked, which saves a third of its
/// time. A JDK before 13 makes none.
constexpr std::string_view compiler_archive = "javac.jsa";

/// A public class must be named as its file, whose name may be in any encoding or simply differ.
/// Inside one package nothing else depends on the word, so spaces take its place.
std::string without_public_classes(std::string source) {
  constexpr std::string_view word = "public";
  for (std::size_t at = 0; (at = source.find(word, at)) != std::string::npos; at += word.size()) {
    if (at > 0 && !is_space(source[at - 1]) && !contains(";}/)", source.substr(at - 1, 1)))
      continue;
    std::string_view rest = std::string_view(source).substr(at + word.size());
    std::string_view next = take_word(rest);
    while (next == "final" || next == "abstract" || next == "strictfp" || next == "sealed") {
      next = take_word(rest);
    }
    const std::string_view line =
        std::string_view(source).substr(0, at).substr(source.rfind('\n', at) + 1);
    const bool in_string = std::ranges::count(line, '"') % 2 == 1;
    if (!in_string &&
        (next == "class" || next == "interface" || next == "enum" || next == "record")) {
      source.replace(at, word.size(), word.size(), ' ');
    }
  }
  return source;
}

bool is_jdk(const fs::path& home) {
  return is_file(home / "bin/javac") && is_file(home / "bin/java") &&
         (is_file(home / "lib/modules") || is_file(home / "lib/tools.jar"));
}

/// Only a shim is asked, since that takes the start of a JVM.
fs::path home_of(const BuildRequest& request, const std::string& javac) {
  fs::path above = fs::canonical(javac).parent_path().parent_path();
  if (is_jdk(above)) return above;
  const ToolResult answer =
      run_tool(request, {javac, "-J-XshowSettings:properties", "-version"}, {.is_inquiry = true});
  const fs::path home = before(after(answer.errors, " java.home = "), "\n");
  return home.filename() == "jre" ? home.parent_path() : home;
}

/// Inline concatenation spares every new class loader the linking of method handles.
const Words& javac_flags() {
  static const Words flags = {"-J-XX:+UseSerialGC",
                              "-J-XX:TieredStopAtLevel=1",
                              "-J-XX:-UsePerfData",
                              "-J-Duser.language=en",
                              "-proc:none",
                              "-nowarn",
                              "-XDstringConcat=inline"};
  return flags;
}

/// Compiles files in `folder` into its `classes`. A JVM cannot start in a folder of just any name.
ToolResult run_javac(const BuildRequest& request, const Jdk& jdk, const std::string& folder,
                     const Words& rest) {
  const std::string classes = folder + "/classes";
  const Words start = joined(joined({jdk.javac}, javac_flags()), {"-cp", classes, "-d", classes});
  const bool is_shim = !is_jdk(fs::path(jdk.javac).parent_path().parent_path());
  return run_tool(request, joined(start, rest), {.folder = is_shim ? "" : folder});
}

/// No error rests on the `hastening` flags: after one, it runs again without them.
ToolResult run_javac_hastened(const BuildRequest& request, const Jdk& jdk,
                              const std::string& folder, const Words& hastening,
                              const Words& rest) {
  if (hastening.empty()) return run_javac(request, jdk, folder, rest);
  ToolResult result =
      run_javac(request, jdk, folder, joined(joined({"-J-Xlog:disable"}, hastening), rest));
  return result.succeeded ? result : run_javac(request, jdk, folder, rest);
}

void move_to_statements(std::vector<int>& lines, const std::string& source) {
  const std::vector<int> statements = statement_lines(source);
  for (int& line : lines) {
    const auto index = static_cast<std::size_t>(line);
    line = index < statements.size() ? statements[index] : 0;
  }
}

std::vector<EmbeddedFile> java_runner_files() {
  std::vector<EmbeddedFile> files = embedded_folder("runners/");
  std::erase_if(files, [](const EmbeddedFile& file) {
    return !file.path.ends_with(".java") || !file.path.starts_with("Upsolve");
  });
  return files;
}

std::string java_runner_key(const Jdk& jdk) {
  std::string key = jdk.identity;
  for (const EmbeddedFile& file : java_runner_files()) key += file.content;
  return key;
}

}  // namespace

std::string cached_classes(const BuildRequest& request, Program& program, const std::string& key,
                           const std::string& folder, const std::function<void()>& compile) {
  const HeldFolder entry = cached(request, key, [&](const std::string& path) {
    make_folders(folder + "/classes");
    compile();
    fs::copy(folder + "/classes", path + "/classes", fs::copy_options::recursive);
    return Inputs();
  });
  if (is_plain_path(fs::canonical(entry.path).native())) {
    return program.folders.emplace_back(entry).path + "/classes";
  }
  make_folders(folder);
  fs::copy(entry.path + "/classes", folder + "/classes",
           fs::copy_options::recursive | fs::copy_options::skip_existing);
  return folder + "/classes";
}

Jdk find_jdk(const BuildRequest& request) {
  constexpr std::string_view package = "default-jdk-headless";
  Jdk jdk{require_tool("javac", package).front()};
  const fs::path home = home_of(request, jdk.javac);
  if (is_jdk(home)) {
    jdk = {home / "bin/javac", home / "bin/java", tool_identity(home / "lib/modules")};
  } else {
    jdk.java = require_tool("java", package).front();
  }
  jdk.identity += fmt::format("{}{}\n", tool_identity(jdk.javac), fmt::join(javac_flags(), " "));
  for (const char* name : {"JDK_JAVAC_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"}) {
    jdk.identity += environment_variable(name) + '\n';
  }
  return jdk;
}

std::string compile_java(const BuildRequest& request, Program& program, const Jdk& jdk,
                         const std::string& work) {
  const std::string folder = work + "/program";
  return cached_classes(request, program, jdk.identity + program.source, folder, [&] {
    const std::string source = fmt::format("{}/{}", folder, program.built_name);
    write_file(source, without_public_classes(program.source));
    const char* encoding = is_valid_utf8(program.source) ? "UTF-8" : "MS949";
    const std::string archive =
        fmt::format("{}/{}", compile_java_runner(request, program, jdk, work), compiler_archive);
    const Words hastening =
        is_file(archive) ? Words{"-J-XX:SharedArchiveFile=" + archive} : Words();
    ToolResult result =
        run_javac_hastened(request, jdk, folder, hastening, {"-encoding", encoding, source});
    if (!result.succeeded && contains(result.errors, "unmappable character")) {
      result = run_javac(request, jdk, folder, {"-encoding", "ISO-8859-1", source});
    }
    hide_folder(program, folder);
    if (!result.succeeded) throw CompileError(program, result.errors);
  });
}

std::string compile_java_runner(const BuildRequest& request, Program& program, const Jdk& jdk,
                                const std::string& work) {
  const std::string folder = work + "/runner";
  return cached_classes(request, program, java_runner_key(jdk), folder, [&] {
    Words sources;
    for (const EmbeddedFile& file : java_runner_files())
      sources.push_back(write_runner(folder, file.path));
    // With a JDK too old for the runner, it fails to start, and programs run fresh.
    std::ignore = run_javac_hastened(
        request, jdk, folder,
        {fmt::format("-J-XX:ArchiveClassesAtExit={}/classes/{}", folder, compiler_archive)},
        sources);
  });
}

std::string edit_classes(const BuildRequest& request, Program& program, const Jdk& jdk,
                         const std::string& work, const JavaClasses& plain,
                         const std::string& editor) {
  const std::string folder = work + "/edited";
  const std::string key =
      fmt::format("{}\n{}{}{}", editor, java_runner_key(jdk), plain.compiler, program.source);
  return cached_classes(request, program, key, folder, [&] {
    const ToolResult result =
        run_tool(request,
                 {jdk.java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                  "-cp", plain.runner, editor, plain.program, folder + "/classes"},
                 {.folder = folder});
    if (!result.succeeded || result.output.empty()) throw CompileError(program, result.errors);
    write_file(folder + "/classes/printed", result.output);
  });
}

TracedClasses trace_java(const BuildRequest& request, Program& program, const Jdk& jdk,
                         const std::string& work, const JavaClasses& plain) {
  const std::string classes =
      edit_classes(request, program, jdk, work, plain, "UpsolveInstrumenter");
  const std::string tables = read_file(classes + "/printed");
  program.site_lines = read_site_lines(after(tables, "\n"));
  if (program.language == &java_language()) move_to_statements(program.site_lines, program.source);
  return {classes,
          {fmt::format("-Dupsolve.sites={}", program.site_lines.size()),
           fmt::format("-Dupsolve.comparisons={}", before(tables, "\n"))}};
}

}  // namespace upsolve::language
