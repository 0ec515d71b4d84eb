"""Every solution in the repository gets the verdict that its first line states, or else AC."""
import shlex

from judging import SLOW, JudgeTest, kinds
from support import ROOT


def solutions(kind, own_pattern):
    for path in sorted(ROOT.glob(f"problems/*/solutions/{kind}/*")):
        yield path.parents[2].name, path
    for path in sorted(ROOT.glob(f"examples/*/{own_pattern}")):
        yield path.with_name("input.fmt"), path


def promise(path):
    words = shlex.split(path.read_text("latin-1").splitlines()[0].partition("upsolve:")[2])
    return dict(word.split("=", 1) for word in words)


def tokens(text):
    return " ".join(text.replace("/", " ").split())


class SolutionsTest(JudgeTest):
    def each_way(self, *quick):
        """Options for each run, with a folder of its own so that nothing is replayed."""
        # Fresh processes fit few cases into a budget, so they are given a count instead.
        ways = [["--seed", seed] for seed in range(1, 6)] + [["--no-warm", "--cases", 1000]]
        for way in ways if SLOW else [[]]:
            self.runs = getattr(self, "runs", 0) + 1
            yield [*way, "--out", f"cases{self.runs}", *([] if SLOW else quick)]

    def test_wrong_solutions_are_caught(self):
        for problem, path in solutions("wrong", "wrong.*"):
            wanted = promise(path)
            quick = ["--time-limit", 1] if "TLE" in wanted["verdict"] else []
            for options in self.each_way(*quick):
                with self.subTest(path=path, options=options):
                    report = self.judge(problem, path, *options, verdict=wanted["verdict"])
                    failure = report["failure"]
                    self.upsolve("validate", problem, failure["input_file"], "--strict")
                    if "cause" in wanted:
                        self.assert_cause(report, wanted["cause"])
                    if "fails-on" in wanted and "--no-warm" not in options:
                        self.assertLessEqual(len(tokens(failure["input"])),
                                             len(tokens(wanted["fails-on"])), failure["input"])

    def test_checked_build_warns(self):
        for problem, path in solutions("warned", "warned.*"):
            for options in self.each_way("--cases", 100):
                with self.subTest(path=path, options=options):
                    report = self.judge(problem, path, *options, verdict="AC")
                    self.assertIn(promise(path)["warning"], kinds(report["warnings"]))
                    self.assertTrue(report["warnings"][0]["line"])

    def test_right_solutions_pass(self):
        for problem, path in solutions("accepted", "right.*"):
            for options in self.each_way("--cases", 16, "--reference-time-limit", 0.5):
                with self.subTest(path=path, options=options):
                    report = self.judge(problem, path, *options, verdict="AC")
                    self.assertGreater(report["answers_checked"], 5)
                    self.assertLessEqual(set(kinds(report["warnings"])), {"submission"})
