#include "package/wrapper.hpp"

#include <fmt/format.h>

namespace upsolve::package {
namespace {

struct Recipe {
  std::string build;
  std::string run;  ///< from any folder, given `$here`
};

Recipe recipe_for(const Source& source) {
  const std::string& file = source.files.front().path;
  const std::string program = R"("$here/program")";
  if (source.language == "c") return {"cc -O2 -o program main.c -lm", program};
  if (source.language == "cpp") {
    return {"c++ -O2 -std=gnu++20 -o program main.cpp || c++ -O2 -std=gnu++17 -o program main.cpp",
            program};
  }
  if (source.language == "java") {
    return {"javac -encoding UTF-8 " + file,
            R"(java -XX:+UseSerialGC -cp "$here" )" + file.substr(0, file.find('.'))};
  }
  if (source.language == "python") return {"true", R"(python3 -B "$here/main.py")"};
  if (source.language == "javascript") return {"true", R"(node "$here/main.js")"};
  return {"chmod +x program", program};
}

/// `body` is the rest of `run`, in which the function `program` runs the source.
std::vector<File> wrap(const Source& source, std::string_view body) {
  const Recipe recipe = recipe_for(source);
  std::vector<File> files = source.files;
  files.push_back({"build",
                   fmt::format("#!/bin/sh\ncd \"$(dirname \"$0\")\" || exit 1\n{}\n", recipe.build),
                   true});
  files.push_back({"run",
                   fmt::format("#!/bin/sh\nhere=$(dirname \"$0\")\nprogram() {{ {} \"$@\"; }}\n{}",
                               recipe.run, body),
                   true});
  return files;
}

/// Called as `run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT`. Any exit but 42 and 43 is a fault.
std::string icpc_checker_body(judge::Protocol protocol) {
  if (protocol == judge::Protocol::icpc) return "program \"$@\"\n";
  return fmt::format(R"(output=$3/output.txt
cat > "$output" || exit 1
program "$1" "$output" "$2" > "$3/judgemessage.txt" 2>&1 < /dev/null
code=$?
rm -f "$output"
[ $code -eq 0 ] && exit 42
[ $code -le {} ] && exit 43
exit 1
)",
                     protocol == judge::Protocol::testlib ? 2 : 125);
}

/// Called as `run INPUT OUTPUT ANSWER`. Only exit 0 accepts.
std::string oj_checker_body(judge::Protocol protocol) {
  if (protocol != judge::Protocol::icpc) return "program \"$@\"\n";
  return R"(feedback=$(mktemp -d) || exit 3
program "$1" "$3" "$feedback/" < "$2"
code=$?
cat "$feedback/judgemessage.txt" 2> /dev/null
rm -rf "$feedback"
[ $code -eq 42 ]
)";
}

}  // namespace

std::vector<File> wrap_checker(const Checker& checker, Kind kind) {
  return wrap(checker.source, kind == Kind::oj ? oj_checker_body(checker.protocol)
                                               : icpc_checker_body(checker.protocol));
}

std::vector<File> wrap_validator(const Source& validator) {
  return wrap(validator, "program \"$@\"\ncase $? in 0 | 42) exit 42 ;; esac\nexit 43\n");
}

}  // namespace upsolve::package
