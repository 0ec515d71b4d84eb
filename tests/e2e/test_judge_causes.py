"""Each kind of cause, at the user's own line."""
from judging import JudgeTest, kinds, sum_in_c

CPP = "#include <cstdio>\n#include <vector>\n"
JAVA = "public class Main {\n static int f(int x) { return f(x) + 1; }\n" \
       " public static void main(String[] a) {\n  %s\n }\n}\n"


class CausesTest(JudgeTest):
    def test_traces(self):
        for name, source, verdict, kind, line in [
            ("a.c", "int main() {\n int x = 2147483647;\n x += 1;\n return 0;\n}", "WA",
             "overflow", 3),
            ("b.c", "int main() {\n volatile int z = 0;\n return 7 / z;\n}", "RE",
             "undefined-behaviour", 3),
            ("c.c", "\nint f(volatile int x) { return f(x) + x; }\nint main() { return f(1); }",
             "RE", "stack-depth", 2),
            ("a.cpp", CPP + "int main() {\n std::vector<int> v;\n return v[9];\n}", "RE",
             "out-of-bounds", 5),
            ("b.cpp", CPP + "int main() {\n std::vector<int> v;\n return v.at(0);\n}", "RE",
             "exception", 5),
            ("a.py", "def f():\n    return [][0]\nf()\n", "RE", "exception", 2),
            ("b.py", "def f():\n    f()\nf()\n", "RE", "stack-depth", 2),
            ("c.py", "import threading\ndef f():\n    1 / 0\nthreading.Thread(target=f).start()\n",
             "WA", "exception", 3),
            ("A.java", JAVA % "a[0].length();", "RE", "exception", 4),
            ("a.js", "const x = null;\nx.y;\n", "RE", "exception", 2),
            ("b.js", "\nconst f = () => f() + 1;\nf();\n", "RE", "stack-depth", 2),
        ]:
            with self.subTest(name):
                report = self.judge_sum(name, source, "--memory-limit", 200, verdict=verdict)
                self.assert_cause(report, kind, line)
                self.assertEqual(report["failure"]["input"], "1\n1\n")
                self.assertNotIn("upsolve_source", report["failure"]["stderr"])

    def test_extra_output(self):
        report = self.judge_sum("a.c", sum_in_c('printf("Enter n: ");'), verdict="WA")
        self.assert_cause(report, "extra-output", 9)

    def test_nondeterministic(self):
        report = self.judge_sum("a.py", "import random\nprint(random.random())\n", verdict="WA")
        self.assert_cause(report, "nondeterministic")

    def test_a_plain_mistake_is_given_no_cause(self):
        report = self.judge_sum("a.py", "print(-1)\n", verdict="WA")
        self.assertEqual(report["failure"]["causes"], [])

    def test_condition_on_a_length(self):
        source = "n = int(input())\nprint(sum(map(int, input().split())) if n > 1 else 0)\n"
        report = self.judge_sum("a.py", source, verdict="WA")
        self.assertIn("fails at n = 1", report["failure"]["causes"][0]["message"])

    def test_a_condition_that_holds_for_one_input_only_is_dropped(self):
        self.write("right.py", "print('equal' if len(set(input().split())) == 1 else 'not')\n")
        self.write("a.py", "print('not')\n")
        report = self.judge("--describe", "a,b:1..50", "a.py", "--reference", "right.py",
                            verdict="WA")
        self.assertEqual(report["failure"]["causes"], [])

    def test_needing_the_allowance_on_atcoder_is_a_warning(self):
        self.write("a.py", "ballast = b'x' * (270 << 20)\nprint(1)\n")
        self.write("one.in", "1 0\n")
        report = self.judge("remainder", "a.py", "--tests", "one.in", "--cases", 0, verdict="AC")
        self.assertEqual(kinds(report["warnings"]), ["allowance"])

    def test_growth(self):
        self.write("a.py", "n = int(input())\nprint(sum(1 for i in range(n) for j in range(n)))\n")
        report = self.judge("--describe", "n:1..1e5", "a.py", "--time-limit", 0.5, verdict="TLE")
        self.assert_cause(report, "growth")
        self.assertFalse(report["failure"]["minimal"])

    def test_an_endless_loop_is_shrunk(self):
        source = sum_in_c(after="for (volatile int i = 0; sum > 150;) ++i;")
        report = self.judge_sum("a.c", source, "--time-limit", 0.3, verdict="TLE")
        self.assertEqual(report["failure"]["input"].split()[0], "2")

    def test_layout_is_a_warning(self):
        self.write("row.py", "print(1, 2)\n")
        self.write("column.py", "print(1)\nprint(2)\n")
        words = ["--describe", "n:1..3", "column.py", "--reference", "row.py"]
        self.assertEqual(kinds(self.judge(*words, verdict="AC")["warnings"]), ["layout"])
        self.upsolve("judge", *words, "--fail-on-warning", code=1)

    def test_submission_is_a_warning(self):
        self.write("돌.java", "\npackage 문제;\npublic class 풀이 {\n"
                   " public static void main(String[] a) {}\n}\n".encode("cp949"))
        warnings = self.judge("--describe", "n:1..1", "돌.java", "--cases", 2,
                              verdict="AC")["warnings"]
        self.assertEqual(kinds(warnings), ["submission", "submission"])
        self.assertEqual(warnings[0]["line"], 2)
