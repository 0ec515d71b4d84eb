"""Users' own problems: references, checkers, generators, validators and given tests."""
import os
import shutil

from judging import SKIPS_SEVEN_PY, SUM, SUM_PY, JudgeTest, kinds, sum_in_c

GENERATOR = ("import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(4, 9)\nprint(n)\n"
             "print(*(random.randint(1, 9) for _ in range(n)))\n")
VALIDATOR = ("import sys\nn, *a = map(int, sys.stdin.read().split())\n"
             "assert len(a) == n > 0 and min(a) > 0\n")
# Any output with the answer's parity is right.
CHECKER = ("import sys\noutput = open({output}).read()\nanswer = open(sys.argv[{answer}]).read()\n"
           "sys.exit({wrong} if (int(output) - int(answer)) % 2 else {right})\n")


class OwnProblemTest(JudgeTest):
    def setUp(self):
        super().setUp()
        self.write("sum.py", SUM_PY)
        self.write("seven.py", SKIPS_SEVEN_PY)
        self.write("gen.py", GENERATOR)

    def test_failure_is_saved_and_replayed_afresh(self):
        first = self.judge_sum("a.py", SKIPS_SEVEN_PY, verdict="WA")["failure"]
        saved = self.folder / first["input_file"]
        self.assertEqual((saved.read_text(), saved.with_suffix(".out").read_text()),
                         ("1\n7\n", "7\n"))
        saved.with_suffix(".out").write_text("stale")
        saved.with_name("invalid.in").write_text("0\n")
        again = self.judge_sum("a.py", SKIPS_SEVEN_PY, verdict="WA")
        self.assertEqual((again["cases"], again["failure"]["expected"]), (1, "7\n"))
        self.judge_sum("a.py", SUM_PY, verdict="AC")

    def test_checker_protocols(self):
        for protocol, output, answer, right, wrong in [("testlib", "sys.argv[2]", 3, 0, 1),
                                                       ("icpc", 0, 2, 42, 43),
                                                       ("oj", "sys.argv[2]", 3, 0, 9)]:
            with self.subTest(protocol):
                self.write("check.py", CHECKER.format(**locals()))
                options = ["--checker", "check.py", "--checker-protocol", protocol]
                self.judge_sum("a.py", SUM_PY.replace("print(", "print(2 + "), *options,
                               verdict="AC")
                self.judge_sum("a.py", SKIPS_SEVEN_PY, *options, "--cases", 200, verdict="WA")

    def test_broken_programs_are_not_the_solutions_fault(self):
        for option, source, words in [
            ("--reference", "1 / 0\n", "ZeroDivisionError"),
            ("--reference", "def\n", "does not compile"),
            ("--checker", "exit(3)\n", "exit code 3"),
            ("--checker", "[][0]\n", "IndexError"),
            ("--checker", "exit(1)\n", "refuses the expected answer"),
            ("--generator", "print(1)\nprint(1)\n", "repeats itself"),
            ("--generator", "import sys\nprint(99, sys.argv[1])\n", "invalid input"),
            ("--validator", "exit(1)\n", "no valid input"),
        ]:
            with self.subTest(option=option, source=source):
                self.write("broken.py", source)
                report = self.judge_sum("a.py", SUM_PY, option, "broken.py", verdict="ERROR")
                self.assertIn(option[2:], report["error"])
                self.assertIn(words, report["error"])
                self.assertIsNone(report["failure"])

    def test_slow_reference_means_unknown(self):
        self.write("brute.py", "n = int(input())\nwhile n > 50:\n    pass\nprint(n)\n")
        self.write("a.py", "print(input())\n")
        report = self.judge("--describe", "n:1..1e9", "a.py", "--reference", "brute.py", "--cases",
                            100, "--reference-time-limit", 0.2, verdict="AC")
        self.assertEqual((report["largest_checked"]["value"], report["largest"]["value"]),
                         (50, 10**9))

    def test_allowance_is_added_to_a_contests_limits_but_not_to_typed_ones(self):
        self.write("task.fmt",
                   "@site baekjoon\n@time-limit 1\n@memory-limit 128\n@allowance\nn:1..9\n")
        self.write("a.py", "print(input())\n")
        words = ["task.fmt", "a.py", "--reference", "a.py", "--cases", 1]
        self.assertEqual(self.judge(*words, verdict="AC")["limits"],
                         {"seconds": 5, "memory_mb": 288})
        self.assertEqual(self.judge(*words, "--time-limit", 2, verdict="AC")["limits"],
                         {"seconds": 2, "memory_mb": 288})

    def test_without_a_reference_answers_are_not_checked(self):
        text = self.upsolve("judge", "--describe", SUM, "seven.py", "--cases", 20).stdout
        self.assertIn("not checked", text)
        self.write("a.py", "input()\nassert '100' not in input()\n")
        failure = self.judge("--describe", SUM, "a.py", verdict="RE")["failure"]
        self.assertEqual((failure["input"], failure["expected"]), ("1\n100\n", None))

    def test_generator_alone_is_shrunk_only_with_a_validator(self):
        words = ["seven.py", "--reference", "sum.py", "--generator", "gen.py", "--cases", 50]
        failure = self.judge(*words, verdict="WA")["failure"]
        self.assertEqual((failure["input"][:2], failure["minimal"]), ("4\n", False))
        self.write("valid.py", VALIDATOR)
        failure = self.judge(*words, "--validator", "valid.py", verdict="WA")["failure"]
        self.assertEqual(failure["input"], "1\n7\n")

    def test_validator_narrows_a_description(self):
        self.write("valid.py", "input()\nexit('7' in input().split())\n")
        self.judge_sum("a.py", SKIPS_SEVEN_PY, "--validator", "valid.py", verdict="AC")

    def test_given_tests_as_people_save_them(self):
        self.write("t/1.in", "2\r\n1 2\r\n".encode("utf-16"))
        self.write("t/1.out", "3\r\n".encode("utf-8-sig"))
        self.write("t/more/10.in", "1\n7")
        self.write("t/more/10.ans", "7")
        self.write("t/more/9.in", "1\n500\n")
        self.write("t/more/9.ans", "500\n")
        report = self.judge("seven.py", "--tests", "t", verdict="WA")
        self.assertEqual([(test["file"], test["verdict"]) for test in report["tests"]],
                         [("t/1.in", "AC"), ("t/more/9.in", "AC"), ("t/more/10.in", "WA")])
        report = self.judge("--describe", SUM, "sum.py", "--tests", "t", "--cases", 0, verdict="AC")
        self.assertEqual((report["cases"], kinds(report["warnings"])), (3, ["invalid-test"]))

    def test_settings_and_tolerance(self):
        self.write("p/task.fmt", "@reference third.py\n@tolerance 1e-3\nn:1..9\n")
        self.write("p/third.py", "print(int(input()) / 3)\n")
        self.write("a.py", "print(round(int(input()) / 3, 3))\n")
        report = self.judge("p/task.fmt", "a.py", verdict="AC")
        self.assertTrue(report["stages"][0]["exhaustive"])
        self.judge("p/task.fmt", "a.py", "--tolerance", "1e-9", verdict="WA")
        self.write("in", "1\n")
        self.upsolve("check", "p/task.fmt", "in", "-", stdin="0.333")
        self.upsolve("check", "p/task.fmt", "in", "-", stdin="0.3", code=1)

    def test_same_answers_are_pointed_out(self):
        self.write("no.py", "print('No')\n")
        report = self.judge("--describe", SUM, "no.py", "--reference", "no.py", "--cases", 120,
                            verdict="AC")
        self.assertEqual(kinds(report["warnings"]), ["same-answers"])

    def test_missing_tools_say_what_to_install(self):
        for name, source, env, words in [
            ("a.cpp", "#include <atcoder/no_such>\n", {}, "ac-library"),
            ("a.py", "import no_such_module\n", {}, "pip install no_such_module"),
            ("b.py", "def f():\n    import no_such_module\nf()\n", {}, "pip install"),
            ("c.py", "import __pypy__\n", {}, "--language pypy"),
            ("a.js", "require('no_such');\n", {}, "npm install"),
            ("A.java", "", {"PATH": "/nowhere"}, "apt install default-jdk-headless"),
        ]:
            with self.subTest(name):
                self.assertIn(words, self.judge_sum(name, source, verdict="ERROR",
                                                    env=env)["error"])

    def test_changed_header_and_flags_are_built_again(self):
        source = sum_in_c("sum = START + MORE;", head='#include "my start.h"')
        for start, more, verdict in [(0, 0, "AC"), (1, 0, "WA"), (1, -1, "AC")]:
            self.write("my start.h", f"#define START {start}\n")
            self.judge_sum("a.c", source, verdict=verdict, env={"CFLAGS": f"-DMORE={more}"})

    def test_other_ways_to_run(self):
        os.chmod(self.write("run", "#!/bin/sh\nexec /usr/bin/python3 sum.py\n"), 0o755)
        self.judge("--describe", SUM, "run", "--reference", "sum.py", "--cases", 5, verdict="AC")
        self.judge_sum("uses.py", "import sum\n", verdict="AC")
        self.judge_sum("old.cpp", sum_in_c("int concept = 0; sum = concept;"), verdict="AC")
        if shutil.which("pypy3"):
            report = self.judge_sum("a.txt", SUM_PY, "--language", "pypy", verdict="AC")
            self.assertEqual(report["limits"], {"seconds": 8, "memory_mb": 640})

    def test_bad_usage(self):
        for words in (["sum.py"], ["stones"], ["stones", "none.py"], ["sum.py", "--tests", "none"],
                      ["stones", "sum.py", "--shard", "1/2"], ["stones", "sum.py", "--cases", 0],
                      ["stones", "sum.py", "--cases", 9, "--shard", "3/2"],
                      ["stones", "sum.py", "--language", "cobol"]):
            with self.subTest(words):
                self.assertEqual(self.upsolve("judge", *words, code=2).stdout, "")

    def test_demo_leaves_nothing(self):
        before = sorted(self.folder.iterdir())
        self.assertIn("overflow, line", self.upsolve("demo").stdout)
        self.assertEqual(sorted(self.folder.iterdir()), before)
