"""list, show, solve, verify and check, as a user runs them."""
import json
import os
import resource
import signal
import subprocess

from support import PROBLEMS, ROOT, SHARED, UPSOLVE, CommandTest, needs_shared


def examples(problem):
    return sorted((ROOT / "problems" / problem / "examples").glob("*.in"))


def path_input(count):
    return f"{count} {count - 1}\n" + "".join(f"{i} {i + 1} 1\n" for i in range(1, count))


class Solve(CommandTest):
    def solve_prove_and_check(self, problem, path):
        expected = path.with_suffix(".out")
        answer = self.upsolve("solve", problem, path, "--proof", "proof.json").stdout
        self.assertEqual(answer, expected.read_text().strip() + "\n")
        proof = json.loads((self.folder / "proof.json").read_text())
        self.assertEqual(list(proof), ["schema", "problem", "answer", "proof"])
        self.assertEqual(proof["answer"], answer.strip())
        self.upsolve("verify", problem, path, "proof.json")
        self.upsolve("check", problem, path, expected)
        self.upsolve("check", problem, path, "-", stdin="-2\n", code=1)

    def test_examples(self):
        for problem in PROBLEMS:
            for path in examples(problem):
                with self.subTest(path):
                    self.solve_prove_and_check(problem, path)

    @needs_shared
    def test_contest_samples(self):
        paths = sorted((SHARED / "samples").glob("*/*.in"))
        self.assertGreaterEqual(len(paths), 16)
        for path in paths:
            with self.subTest(path):
                self.solve_prove_and_check(path.parent.name, path)

    def test_saved_forms_through_a_pipe(self):
        for problem in PROBLEMS:
            path = examples(problem)[0]
            text = path.read_text()
            for data in [text.replace("\n", "\r\n").encode("utf-16"), " ".join(text.split()),
                         "\ufeff" + text.replace(" ", "\u00a0\u200b").replace("\n", "\r") + "\x1a"]:
                self.assertEqual(self.upsolve("solve", problem, stdin=data).stdout,
                                 path.with_suffix(".out").read_text())

    def test_a_long_explanation_is_cut(self):
        lines = self.upsolve("solve", "people", "--explain", stdin=path_input(50000)).stdout
        self.assertEqual(lines.splitlines()[0], "Yes")
        self.assertEqual(lines.splitlines()[-2:],
                         ["  person 20 at 19", "  ... (49980 more not shown)"])

    def test_a_large_proof_goes_through_a_pipe(self):
        path = self.write("path.in", path_input(50000))
        self.upsolve("solve", "people", path, "--proof", "proof.json")
        proof = (self.folder / "proof.json").read_text()
        self.upsolve("verify", "people", path, "-", stdin=proof)
        altered = proof.replace(" 40000,", " 40001,")
        result = self.upsolve("verify", "people", path, "-", stdin=altered, code=1)
        self.assertEqual(result.stdout, "rejected: the positions break constraint 40000\n")

    def test_kernels(self):
        path = examples("roads")[0]
        result = self.upsolve("solve", "roads", path, env={"UPSOLVE_KERNEL": "portable"})
        self.assertEqual(result.stdout, path.with_suffix(".out").read_text())
        result = self.upsolve("solve", "roads", path, env={"UPSOLVE_KERNEL": "mmx"}, code=2)
        self.assertIn("expected avx512, avx2 or portable", result.stderr)


class Trouble(CommandTest):
    def limited(self, limit, size, *arguments, stdin=""):
        return subprocess.run(
            [UPSOLVE, *arguments], input=stdin, text=True, capture_output=True, cwd=self.folder,
            preexec_fn=lambda: resource.setrlimit(limit, (size, size)))

    def test_bad_input_names_its_place_and_leaves_the_old_proof(self):
        self.write("bad.in", "1 2\n1,000\n")
        proof = self.write("proof.json", "old")
        result = self.upsolve("solve", "stones", "bad.in", "--proof", proof, code=2)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, r"^bad.in:2:1: expected C in 1\.\.10{18}, found '1,000'")
        self.assertEqual(proof.read_text(), "old")
        self.assertEqual(sorted(os.listdir(self.folder)), ["bad.in", "proof.json"])

    def test_a_result_never_replaces_the_input(self):
        path = self.write("a.in", "1 2 3\n")
        self.upsolve("solve", "stones", "a.in", "--proof", path, code=2)
        self.upsolve("solve", "stones", "a.in", "--html", "-", code=2)
        self.assertEqual(path.read_text(), "1 2 3\n")

    def test_a_false_header_costs_no_memory(self):
        for problem, header in [("people", "100000000 100000000"), ("equals", "100000000 0"),
                                ("binomial", "100000000"), ("snuke", "10000 10000"),
                                ("roads", "10000"), ("div3mul2", "100000000")]:
            text = header + "\n1 2 3 4 5\n"
            for source in ["-", self.write("short.in", text)]:
                result = self.limited(resource.RLIMIT_AS, 64 << 20, "solve", problem, source,
                                      stdin=text)
                self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)

    def test_no_memory(self):
        result = self.limited(resource.RLIMIT_AS, 64 << 20, "solve", "people",
                              stdin="100000000 1\n1 2 3\n")
        self.assertEqual((result.returncode, result.stderr), (3, "upsolve: out of memory\n"))

    def test_no_disk(self):
        result = self.limited(resource.RLIMIT_FSIZE, 1000, "solve", "people", "--proof", "p.json",
                              stdin=path_input(1000))
        self.assertEqual((result.returncode, result.stdout), (3, ""))
        self.assertIn("cannot write p.json", result.stderr)
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_proof_past_its_limit_is_refused(self):
        table = "2001\n" + "1 " * 2001**2
        for problem, text in [("roads", table), ("people", "10000001 0\n")]:
            result = self.upsolve("solve", problem, "--proof", "p.json", stdin=text, code=2)
            self.assertIn("a proof holds at most", result.stderr)
            self.assertEqual(os.listdir(self.folder), [])

    def test_a_closed_pipe_ends_quietly(self):
        reading, writing = os.pipe()
        os.close(reading)
        result = subprocess.run([UPSOLVE, "solve", "stones"], input=b"1 2 3", stdout=writing,
                                stderr=subprocess.PIPE)
        os.close(writing)
        self.assertEqual((result.returncode, result.stderr), (-signal.SIGPIPE, b""))

    def test_a_mistyped_problem(self):
        self.assertIn("Did you mean 'roads'?", self.upsolve("solve", "raods", code=2).stderr)


class Browse(CommandTest):
    def test_list(self):
        listed = json.loads(self.upsolve("list", "--json").stdout)["problems"]
        self.assertEqual([problem["name"] for problem in listed], PROBLEMS)
        self.assertEqual([line.split()[0] for line in self.upsolve("list").stdout.splitlines()],
                         PROBLEMS)

    def test_show(self):
        for problem in PROBLEMS:
            for options, name in [([], "notes.en.md"), (["--lang", "ko"], "notes.ko.md"),
                                  (["--fmt"], "input.fmt"),
                                  (["--solution"], "solutions/accepted/textbook.cpp")]:
                self.assertEqual(self.upsolve("show", problem, *options).stdout,
                                 (ROOT / "problems" / problem / name).read_text())
