"""Solutions that misbehave, and what the judge leaves behind."""
import json
import os
import signal
import subprocess
import time
from pathlib import Path

from judging import SKIPS_SEVEN_PY, SUM, SUM_PY, JudgeTest, sum_in_c
from support import UPSOLVE


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


class ConductTest(JudgeTest):
    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()
        self.env = {"TMPDIR": str(self.temporary)}

    def survivors(self):
        """Processes that the judge started, known by the folder in their environment."""
        found = []
        for path in Path("/proc").glob("[0-9]*/environ"):
            try:
                if bytes(self.temporary) in path.read_bytes():
                    found.append(path.parent.name)
            except OSError:
                pass
        return found

    def assert_clean(self):
        self.assertEqual(self.survivors(), [])
        self.assertEqual(list(self.temporary.iterdir()), [])

    def start(self, *arguments):
        return subprocess.Popen([UPSOLVE, "judge", "--json", *arguments], cwd=self.folder,
                                stdout=subprocess.PIPE, env={**os.environ, **self.env})

    def test_verdicts(self):
        for number, (before, after, verdict) in enumerate([
            ("for (;;) {}", "", "TLE"),
            ("sleep(1000);", "", "TLE"),
            ("static char b[65536]; for (;;) write(1, b, sizeof b);", "", "OLE"),
            ("for (;;) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }", "", "MLE"),
            ('puts("\\xff\\xfe\\x1b[2J");', "", "WA"),
            ("close(1);", "", "WA"),
            ("", "return 3;", "RE"),
            ("", 'fflush(stdout); if (!fork()) { setsid(); fork(); sleep(1000); }', "AC"),
            ("", "static char b[1 << 20]; for (n = 0; n < 70; ++n) write(2, b, sizeof b);", "AC"),
            ("", "syntax error", "CE"),
        ]):
            with self.subTest(before + after):
                limit = 0.3 if verdict == "TLE" else 5
                self.judge_sum("a.c", sum_in_c(before, after), "--time-limit", limit, "--cases", 6,
                               "--memory-limit", 64, "--out", number, verdict=verdict, env=self.env)
                self.assert_clean()

    def test_memory_verdict_in_each_language(self):
        for name, source in {
            "a.py": "a = []\nwhile True:\n    a.append([0] * 100000)\n",
            "b.py": "a = [0] * 10**12\n",
            "a.c": "char a[1L << 42];\nint main() { for (long i = 0;; i += 4096) a[i] = 1; }",
            "a.js": "const a = [];\nfor (;;) a.push(new Array(100000).fill(1.5));\n",
            "A.java": "class Main { public static void main(String[] a) {"
                      " System.out.print(new long[200000000].length); } }",
        }.items():
            with self.subTest(name):
                self.judge_sum(name, source, "--memory-limit", 150, verdict="MLE")

    def test_shown_output_is_short_and_inert(self):
        self.write("sum.py", SUM_PY)
        self.write("a\x1b[31m.py", "print('\\x1b]0;title\\x07' * 9999 + '\\n' * 999 + 'x')\n")
        text = self.upsolve("judge", "--describe", SUM, "a\x1b[31m.py", "--reference", "sum.py",
                            code=1).stdout
        self.assertNotIn("\x1b", text)
        self.assertLess(len(text), 2000)

    def test_signals_leave_nothing(self):
        mark = self.folder / "started"
        self.write("a.py", "import os, time\nos.fork() or os.setsid()\n"
                           f"open({str(mark)!r}, 'w')\ntime.sleep(1000)\n")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            with self.subTest(number), self.start("--describe", SUM, "a.py") as judge:
                self.assertTrue(wait_until(mark.exists))
                judge.send_signal(number)
                output = judge.communicate()[0]
                if number == signal.SIGKILL:
                    self.assertTrue(wait_until(lambda: not self.survivors()))
                else:
                    self.assertEqual(judge.returncode, 130)
                    self.assertTrue(json.loads(output)["interrupted"])
                    self.assert_clean()
                mark.unlink()

    def test_interrupt_reports_the_best_case_so_far(self):
        self.write("a.py", "import time\nif int(input()) > 50:\n    time.sleep(0.2)\n    exit(1)\n")
        with self.start("--describe", "n:1..1e4; a[n]:1..1e9", "a.py", "--out", "kept") as judge:
            self.assertTrue(wait_until(lambda: list(self.folder.glob("kept/*.in"))))
            judge.send_signal(signal.SIGINT)
            report = json.loads(judge.communicate()[0])
        self.assertEqual((judge.returncode, report["verdict"]), (130, "RE"))
        self.assertEqual(list(self.folder.glob("kept/*")),
                         [self.folder / report["failure"]["input_file"]])

    def test_two_judges_share_the_cache_and_the_folder(self):
        self.env["UPSOLVE_CACHE_DIR"] = str(self.folder / "cache")
        self.write("sum.c", sum_in_c())
        self.write("a.py", SKIPS_SEVEN_PY)
        judges = [self.start("--describe", SUM, "a.py", "--reference", "sum.c") for _ in range(3)]
        for judge in judges:
            failure = json.loads(judge.communicate()[0])["failure"]
            self.assertEqual((self.folder / failure["input_file"]).read_text(), "1\n7\n")

    def test_awkward_names_pass_through_no_shell(self):
        name = "내 풀이\u2005$(touch hit) 'a\"/-x `id`.c"
        report = self.judge_sum(name, sum_in_c("sum = 1;"), "--out", "틀린 것", verdict="WA")
        self.assertEqual(os.listdir((self.folder / name).parent), [Path(name).name])
        path = {"PATH": f"{UPSOLVE.parent}:{os.environ['PATH']}"}
        again = subprocess.run(["bash", "-c", report["failure"]["rerun"]], cwd=self.folder,
                               env={**os.environ, **path}, capture_output=True)
        self.assertEqual((again.returncode, again.stdout[:2]), (1, b"WA"))
        self.assertFalse((self.folder / "hit").exists())
