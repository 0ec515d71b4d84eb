#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/task.hpp"

namespace upsolve::package {

enum class Kind { oj, icpc, icpc_legacy };

/// What the user should know about a package, a sentence each.
using Notes = std::vector<std::string>;

struct File {
  std::string path;
  std::string content;
  bool executable = false;
};

struct Test {
  std::string name;  ///< its purpose; the layout numbers it
  std::string input;
  std::string answer;
};

struct Tests {
  std::vector<Test> samples;
  std::vector<Test> secret;
};

/// A program in the form that another machine can build.
struct Source {
  std::string name;         ///< safe as a file's name, and without an ending
  std::string language;     ///< as language::Language names it
  std::vector<File> files;  ///< the first is where it starts
  bool needs_folder = false;
};

struct Submission {
  Source source;
  std::string verdict;   ///< its folder, such as `wrong_answer`
  bool standard = true;  ///< every judge can run it
};

struct Checker {
  Source source;
  judge::Protocol protocol = judge::Protocol::icpc;
};

struct Statement {
  std::string title;
  std::string language;  ///< an ISO 639 code
  std::vector<File> files;
};

/// A package, apart from where its format puts each thing.
struct Contents {
  std::string uuid;
  std::string origin;  ///< the contest's site, if it is known
  Statement statement;
  judge::Allowed limits;
  std::optional<double> tolerance;
  Tests tests;
  std::string validator;  ///< C++17
  std::optional<Source> own_validator;
  std::optional<Checker> checker;
  std::vector<Submission> submissions;
};

}  // namespace upsolve::package
