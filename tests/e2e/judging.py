"""What the judge's end-to-end tests share."""
import json
import os
import unittest

from support import CommandTest

SLOW = os.environ.get("UPSOLVE_SLOW_TESTS") == "1"
slow = unittest.skipUnless(SLOW, "set UPSOLVE_SLOW_TESTS=1 to run it")
EXIT_CODES = {"AC": 0, "ERROR": 3}

SUM = "n:1..8; a[n]:1..100"
SUM_PY = "input()\nprint(sum(map(int, input().split())))\n"
SKIPS_SEVEN_PY = "input()\nprint(sum(x for x in map(int, input().split()) if x != 7))\n"


def sum_in_c(before="", after="", head=""):
    return ("#define _GNU_SOURCE\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
            f"#include <unistd.h>\n{head}\nint main(void) {{\n  long n, x, sum = 0;\n  {before}\n"
            '  scanf("%ld", &n);\n  while (n-- && scanf("%ld", &x)) sum += x;\n'
            f'  printf("%ld\\n", sum);\n  {after}\n}}\n')


def kinds(findings):
    return [finding["kind"] for finding in findings]


class JudgeTest(CommandTest):
    def judge(self, *arguments, verdict, env=None):
        """Returns the JSON report, once it has one of the verdicts, as in `MLE|TLE`."""
        result = self.upsolve("judge", *arguments, "--json", code=None, env=env)
        self.assertTrue(result.stdout, result.stderr)
        report = json.loads(result.stdout)
        self.assertIn(report["verdict"], verdict.split("|"), result.stdout[:3000])
        self.assertEqual(result.returncode, EXIT_CODES.get(report["verdict"], 1))
        return report

    def judge_sum(self, name, source, *arguments, verdict, env=None):
        """Judges a program that should add up a short list."""
        self.write("sum.py", SUM_PY)
        self.write(name, source)
        return self.judge("--describe", SUM, name, "--reference", "sum.py", "--cases", 60,
                          *arguments, verdict=verdict, env=env)

    def assert_cause(self, report, kind, line=None):
        causes = report["failure"]["causes"]
        self.assertIn(kind, kinds(causes))
        if line:
            self.assertEqual(causes[kinds(causes).index(kind)].get("line"), line, causes)
