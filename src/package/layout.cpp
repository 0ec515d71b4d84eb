#include "package/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "package/wrapper.hpp"

namespace upsolve::package {
namespace {

void add_below(std::vector<File>& files, const std::string& folder, std::vector<File> added) {
  for (File& file : added) {
    file.path = folder + file.path;
    files.push_back(std::move(file));
  }
}

/// The numbers keep the order in which judges run the tests.
void add_tests(std::vector<File>& files, const std::string& start, std::vector<Test> tests,
               std::string_view answer_ending) {
  int number = 0;
  for (Test& test : tests) {
    const std::string stem =
        fmt::format("{}{:02}{}{}", start, ++number, test.name.empty() ? "" : "-", test.name);
    files.push_back({stem + ".in", std::move(test.input)});
    files.push_back({stem + std::string(answer_ending), std::move(test.answer)});
  }
}

void add_submissions(std::vector<File>& files, std::vector<Submission> submissions, Kind kind) {
  std::set<std::string> names;
  std::string entry_points;
  for (Submission& submission : submissions) {
    Source& source = submission.source;
    std::string path = submission.verdict + "/" + source.name;
    for (int copy = 2; !names.insert(lower_case(path)).second; ++copy) {
      path = fmt::format("{}/{}_{}", submission.verdict, source.name, copy);
    }
    const std::string top = kind == Kind::oj      ? "solutions/"
                            : submission.standard ? "submissions/"
                                                  : "extra_submissions/";
    const std::string start = source.files.front().path;
    const std::size_t dot = std::min(start.find('.'), start.size());
    if (source.needs_folder && submission.standard && start != "Main.java") {
      entry_points += fmt::format("{}:\n  entrypoint: {}\n", path,
                                  source.language == "java" ? start.substr(0, dot) : start);
    }
    if (!source.needs_folder) source.files.front().path = start.substr(dot);
    add_below(files, top + path + (source.needs_folder ? "/" : ""), std::move(source.files));
  }
  if (kind == Kind::icpc && !entry_points.empty()) {
    files.push_back({"submissions/submissions.yaml", entry_points});
  }
}

void add_validators(std::vector<File>& files, const Contents& contents) {
  files.push_back({"input_validators/description.cpp", contents.validator});
  if (contents.own_validator) {
    add_below(files, "input_validators/own/", wrap_validator(*contents.own_validator));
  }
}

std::string yaml_string(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : printable_line(text)) quoted.append(letter == '\'' ? 2 : 1, letter);
  return quoted + "'";
}

/// Without an exponent, which YAML 1.1 reads as a string unless it comes with a point.
std::string plain_decimal(double value) {
  std::string shortest = fmt::format("{}", value);
  if (shortest.find('e') == std::string::npos) return shortest;
  const int places = std::clamp(12 - static_cast<int>(std::log10(value)), 1, 30);
  std::string text = fmt::format("{:.{}f}", value, places);
  while (text.ends_with('0') && !text.ends_with(".0")) text.pop_back();
  return text;
}

/// The arguments of the judge's own comparison.
std::vector<std::string> comparison_of(const Contents& contents) {
  if (!contents.tolerance) return {"case_sensitive"};
  return {"case_sensitive", "float_tolerance", plain_decimal(*contents.tolerance)};
}

std::string limits_yaml(const Contents& contents, Kind kind) {
  std::string yaml = "limits:\n";
  const double seconds = contents.limits.seconds;
  if (kind == Kind::icpc) {
    yaml += fmt::format("  time_limit: {}\n", seconds);
    if (seconds != std::floor(seconds)) yaml += fmt::format("  time_resolution: {}\n", seconds);
  }
  yaml += fmt::format("  memory: {}\n", contents.limits.megabytes);
  std::size_t longest = 0;
  for (const Test& test : contents.tests.secret) longest = std::max(longest, test.answer.size());
  constexpr std::size_t usual_output_limit = 8;
  const std::size_t output_limit = (2 * longest >> 20) + 1;
  if (output_limit > usual_output_limit) yaml += fmt::format("  output: {}\n", output_limit);
  return yaml;
}

std::string problem_yaml(const Contents& contents, Kind kind) {
  const std::string title = yaml_string(contents.statement.title);
  std::string yaml;
  if (kind == Kind::icpc) {
    yaml = fmt::format("problem_format_version: 2025-09\nname:\n  '{}': {}\n",
                       contents.statement.language, title);
  } else {
    yaml = fmt::format("name: {}\n", title);
    yaml += contents.checker
                ? "validation: custom\n"
                : fmt::format("validator_flags: {}\n", fmt::join(comparison_of(contents), " "));
  }
  yaml += fmt::format("uuid: {}\n", contents.uuid);
  if (!contents.origin.empty()) yaml += fmt::format("source: {}\n", contents.origin);
  return yaml + limits_yaml(contents, kind);
}

std::vector<File> icpc_files(Contents contents, Kind kind) {
  const bool legacy = kind == Kind::icpc_legacy;
  std::vector<File> files = {{"problem.yaml", problem_yaml(contents, kind)}};
  add_below(files, legacy ? "problem_statement/" : "statement/", contents.statement.files);
  add_validators(files, contents);
  if (const std::optional<Checker>& checker = contents.checker) {
    const bool fits =
        checker->protocol == judge::Protocol::icpc && checker->source.language == "cpp";
    add_below(files, legacy ? "output_validators/checker/" : "output_validator/",
              fits ? checker->source.files : wrap_checker(*checker, kind));
  } else if (!legacy) {
    const std::string group =
        fmt::format("output_validator_args: ['{}']\n", fmt::join(comparison_of(contents), "', '"));
    files.push_back({"data/sample/test_group.yaml", group});
    files.push_back({"data/secret/test_group.yaml", group});
  }
  if (legacy) {
    // The format has no place for a time limit, and DOMjudge does not derive one.
    files.push_back(
        {"domjudge-problem.ini", fmt::format("timelimit='{}'\n", contents.limits.seconds)});
  }
  add_tests(files, "data/sample/", std::move(contents.tests.samples), ".ans");
  add_tests(files, "data/secret/", std::move(contents.tests.secret), ".ans");
  add_submissions(files, std::move(contents.submissions), kind);
  return files;
}

/// oj keeps no settings in a folder, and by default compares spaces too.
std::string oj_script(const Contents& contents) {
  std::string comparison = "--ignore-spaces-and-newlines";
  if (contents.tolerance) comparison += " --error " + plain_decimal(*contents.tolerance);
  return fmt::format(R"(#!/bin/sh
# Runs `oj test` with this problem's limits and comparison. For example: run-tests -c ./a.out
here=$(dirname "$0")
{}exec oj test --directory "$here/test" --tle {} --mle {} \
  {} "$@"
)",
                     contents.checker
                         ? "[ -e \"$here/checker/program\" ] || \"$here/checker/build\" || exit\n"
                         : "",
                     contents.limits.seconds, contents.limits.megabytes,
                     contents.checker ? R"(--judge-command "'$here/checker/run'")" : comparison);
}

std::vector<File> oj_files(Contents contents) {
  std::vector<File> files = {{"run-tests", oj_script(contents), true}};
  add_below(files, "statement/", contents.statement.files);
  add_validators(files, contents);
  if (contents.checker) add_below(files, "checker/", wrap_checker(*contents.checker, Kind::oj));
  add_tests(files, "test/sample-", std::move(contents.tests.samples), ".out");
  add_tests(files, "test/secret-", std::move(contents.tests.secret), ".out");
  add_submissions(files, std::move(contents.submissions), Kind::oj);
  return files;
}

}  // namespace

std::vector<File> lay_out(Contents contents, Kind kind) {
  return kind == Kind::oj ? oj_files(std::move(contents)) : icpc_files(std::move(contents), kind);
}

std::vector<std::string> top_level_names(Kind kind) {
  if (kind == Kind::oj) {
    return {"checker", "input_validators", "run-tests", "solutions", "statement", "test"};
  }
  return {"data",
          "domjudge-problem.ini",
          "extra_submissions",
          "input_validators",
          "output_validator",
          "output_validators",
          "problem.yaml",
          "problem_statement",
          "statement",
          "submissions"};
}

}  // namespace upsolve::package
