"""Warm runners give the verdicts of fresh processes, at any number of jobs and shards."""
import json
import os
import shutil
import subprocess
from pathlib import Path

from judging import SKIPS_SEVEN_PY, SUM, SUM_PY, JudgeTest, sum_in_c
from support import ROOT, UPSOLVE

READ_JAVA = ("java.util.Scanner in = new java.util.Scanner(System.in);"
             "for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();")
PRINT_JAVA = "System.out.println(sum);"
SUM_JS = ("const a = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\\s+/);\n"
          "globalThis.sum ??= 0;\nfor (const x of a.slice(1)) sum += +x;\nconsole.log(sum);\n")


def java(main, members=""):
    return (f"public class Main {{ static long sum; {members}\n"
            f"public static void main(String[] a) throws Exception {{ {main} }} }}")


STAYS_WARM = {
    "state.cpp": "#include <iostream>\n#include <thread>\nlong sum; int wait4, fork;\n"
                 "int n = [] { std::ios::sync_with_stdio(false); std::cin >> fork; return "
                 "fork; }();\n"
                 "int main() { std::thread([] { while (n-- && std::cin >> wait4) sum += "
                 "wait4; }).join();\n"
                 "std::cout << sum; std::exit(0); }",
    "mapped.c": sum_in_c('char* text = mmap(0, 99, PROT_READ, MAP_PRIVATE, 0, 0);'
                         'freopen("/dev/stdin", "r", stdin); sum = *text == 0;'
                         "sum += rand() != 1804289383;", "fclose(stdout);",
                         "#include <sys/mman.h>"),
    "state.py": "import math, random, sys, threading\nmath.runs = getattr(math, 'runs', -1) + 1\n"
                "random.seed(1)\ndef main():\n    a = open(0).read().split()\n"
                "    print(sum(map(int, a[1:])) + math.runs + random.randrange(99) - 17)\n"
                "threading.Thread(target=main).start()\nexit()\n",
    "late.py": "import atexit, sys\nout = open(1, 'w', closefd=False)\n"
               "a = open('/dev/stdin').read()\n"
               "atexit.register(lambda: out.write(str(sum(map(int, a.split()[1:])))))\n",
    "closes.py": SUM_PY + "import sys\nsys.stdout.close()\n",
    "Exits.java": java(PRINT_JAVA + "System.out.close(); System.in.close(); System.exit(0);",
                       f"static {{ {READ_JAVA} }}"),
    "Threads.java": java(f"new Thread(null, () -> {{ {READ_JAVA} {PRINT_JAVA}"
                         'try { System.exit(0); } finally { System.out.print("late"); }'
                         '}, "big", 1 << 26).start();'),
    "Halts.java": java(READ_JAVA + PRINT_JAVA + "Runtime.getRuntime().halt(0);"),
    "Tables.java": java(
        READ_JAVA + "System.out.println(sum + T[0]++ + Plain.n++ + Plain.ZERO + (s += s).length()"
        " - 2); assert Plain.n < 0;",
        'static final int[] T = {0}; static String s = "s";'
        "static class Plain { static int n; static final int ZERO = 0; { assert n < 0; } }"),
    "Lazy.java": java(
        READ_JAVA + "if (sum % 2 == 0) Late.T[0]++; System.out.println(sum + Late.T[0] - Late.SEEN"
        " - 1 + sum % 2 + sum + Kind.A.n++);",
        "static class Late { static final int[] T = {0}; static final long SEEN = sum; }"
        "enum Kind { A; int n; }"),
    "timer.js": "setTimeout(() => {" + SUM_JS + "});",
    "state.js": SUM_JS + "process.exit(0);\nconsole.log('late');\n",
}
FALLS_BACK = {
    "forks.c": sum_in_c("", "fflush(stdout); if (!fork()) pause();"),
    "kills.c": sum_in_c('if (getenv("UPSOLVE_WARM")) kill(getppid(), 9);',
                        head="#include <signal.h>"),
    "hangs.c": sum_in_c('if (getenv("UPSOLVE_WARM")) pause();'),
    "tests.js": SUM_JS + "try { require('os'); } catch {}",
}


class WarmTest(JudgeTest):
    def test_traps(self):
        for name, source in {**STAYS_WARM, **FALLS_BACK}.items():
            with self.subTest(name):
                report = self.judge_sum(name, source, "--cases", 12, verdict="AC")
                self.assertEqual(report["runners"][0]["warm"], name in STAYS_WARM,
                                 report["runners"])
                self.assertEqual(any("fresh" in note for note in report["notes"]),
                                 name in FALLS_BACK)
                self.judge_sum(name, source, "--cases", 3, "--no-warm", verdict="AC")

    def test_java_25_stays_warm(self):
        compilers = sorted(Path("/usr/lib/jvm").glob("*-2[5-9]*/bin/javac"))
        if not compilers:
            self.skipTest("no JDK 25 or later is in /usr/lib/jvm")
        body = ('IO.readln(); for (var x : IO.readln().split(" ")) sum += Long.parseLong(x);'
                "IO.print(sum);")
        for name, source in {
            "Compact.java": f"long sum; void main() {{ {body} }}",
            "Main.java": f"class Base {{ long sum; protected void main(String[] a) {{ {body} }} }}"
                         "class Main extends Base { static void main() {} }",
        }.items():
            with self.subTest(name):
                report = self.judge_sum(name, source, verdict="AC",
                                        env={"PATH": f"{compilers[0].parent}:{os.environ['PATH']}"})
                self.assertTrue(report["runners"][0]["warm"], report["runners"])

    def test_failures_are_the_same_warm_and_fresh(self):
        for name, source, verdict in [
            ("a.py", SUM_PY + "exit(3)\n", "RE"),
            ("b.py", SUM_PY + "import sys\nsys.exit('message')\n", "RE"),
            ("c.py", SUM_PY + "import os\nos._exit(0)\n", "WA"),
            ("A.java", java(READ_JAVA + PRINT_JAVA + "if (sum == 2) System.exit(1);"), "RE"),
            ("B.java", java(READ_JAVA + "System.out.write('0' + (int) sum);"), "WA"),
            ("a.js", SUM_JS + "if (sum == 2) process.exitCode = 1;\n", "RE"),
        ]:
            with self.subTest(name):
                warm, fresh = [self.judge_sum(name, source, "--out", name + way, way,
                                              verdict=verdict)
                               for way in ("--jobs=2", "--no-warm")]
                self.assertEqual(warm["cases"], fresh["cases"])
                self.assertEqual(warm["failure"]["input"], fresh["failure"]["input"])

    def test_unseeded_random_numbers_differ_between_cases(self):
        source = "import random\nif random.random() < 0.1:\n    exit(1)\n" + SUM_PY
        self.judge_sum("a.py", source, "--cases", 600, "--jobs", 1, verdict="RE")

    def test_an_answer_that_depends_on_the_hash_seed_or_an_address_is_found(self):
        # Each is wrong in one process of five, so that a miss is far rarer than 1 in 10,000.
        for name, source in [
            ("a.py", "if next(iter(set('abcde'))) == 'a':\n    print('odd')\n" + SUM_PY),
            ("a.c", sum_in_c("sum = (unsigned long) &n / 4096 % 5 == 0;")),
        ]:
            with self.subTest(name):
                self.judge_sum(name, source, "--cases", 600, "--out", name + "-out", verdict="WA")

    def test_same_result_at_any_jobs(self):
        self.write("a.py", SKIPS_SEVEN_PY.replace("x != 7", "x % 1000 != 777"))
        self.write("sum.py", SUM_PY)
        seen = []
        for jobs in (1, 2, 5):
            report = self.judge("--describe", "n:1..30; a[n]:1..1e6", "a.py",
                                "--reference", "sum.py", "--cases", 600, "--seed", 3,
                                "--jobs", jobs, "--out", jobs, verdict="WA")
            seen.append((report["stages"], report["failure"]["input"]))
        self.assertEqual(seen[1:], seen[:2])

    def test_shards_under_gnu_parallel_split_the_cases(self):
        if not shutil.which("parallel"):
            self.skipTest("GNU parallel is not installed")
        log = self.folder / "log"
        self.write("a.py", f"with open({str(log)!r}, 'a') as log:\n    "
                           f"print(open(0).read().split(), file=log)\n")
        words = ["judge", "--describe", SUM, "a.py", "--cases", "101", "--no-warm", "--json"]
        self.upsolve(*words)
        whole = sorted(log.read_text().splitlines())
        log.unlink()
        output = subprocess.check_output(
            ["parallel", "-q", UPSOLVE, *words, "--shard", "{}/3", ":::", *"123"],
            cwd=self.folder)
        counts = sorted(json.loads(line)["cases"] for line in output.splitlines())
        self.assertEqual((len(set(whole)), counts), (101, [33, 34, 34]))
        self.assertGreater(len(set(log.read_text().splitlines())), 97)

    def test_repository_solutions_fail_alike(self):
        for path in sorted(ROOT.glob("problems/*/solutions/wrong/*")):
            if "verdict=WA" not in path.read_text("latin-1") or path.suffix not in (".c", ".cpp"):
                continue
            with self.subTest(path):
                warm, fresh = [self.judge(path.parents[2].name, path, "--cases", 400, "--out",
                                          path.name + way, way, verdict="WA")
                               for way in ("--jobs=2", "--no-warm")]
                self.assertEqual(warm["stages"], fresh["stages"])
