"""`validate` and `gen`, with built-in problems, `.fmt` files and `--describe`."""
import resource
import subprocess

from support import PROBLEMS, SHARED, UPSOLVE, CommandTest, needs_shared

ARRAY = "n:1..8; a[n]:1..9"


class NotationTest(CommandTest):
    def generate(self, *arguments, folder="out"):
        self.upsolve("gen", *arguments, "--out", folder)
        return [path.read_text() for path in sorted((self.folder / folder).glob("*.in"))]

    def test_validate_exits_by_its_finding(self):
        validate = ["validate", "--describe", ARRAY]
        self.assertEqual(self.upsolve(*validate, stdin="2\r\n3 4").stdout, "valid\n")
        self.upsolve(*validate, "--strict", stdin="2\r\n3 4", code=1)
        result = self.upsolve(*validate, self.write("a.in", "2\n3 10\n"), code=1)
        self.assertEqual(result.stdout, "")
        self.assertTrue(result.stderr.endswith("a.in:2:3: expected a[2] in 1..9, found '10'\n"))

    def test_bad_usage_exits_2(self):
        for arguments, words in [
                (["validate", "stones", "missing.in"], "missing.in"),
                (["validate", "missing.fmt"], "cannot read missing.fmt"),
                (["gen", "stonse"], "'stones'"),
                (["gen", "n:1..5"], "--describe"),
                (["gen", "--describe", "n:1..5 distict"], "Did you mean 'distinct'?"),
                (["gen", "stones", "--describe", ARRAY], "unexpected argument"),
                (["gen", "stones", "--size", "huge"], "--size"),
                (["gen", "stones", "--count", "2"], "--out")]:
            result = self.upsolve(*arguments, code=2)
            self.assertIn(words, result.stderr)
            self.assertEqual(result.stdout, "")

    def test_a_description_is_read_as_people_save_it(self):
        text = "# 배열\nt:1..3\nt *\n  n:1..8\n  a[n]:1..9 distinct\n"
        clean = self.upsolve("gen", self.write("clean.fmt", text)).stdout
        for saved in [text.replace("\n", "\r\n").encode("utf-16"), text.encode("utf-8-sig"),
                      text.encode("cp949"), text.replace("\n", "\r"), text.replace("  ", "\t"),
                      text.replace(" ", "\u00a0"), text.replace("\n", " \n\n"), text.rstrip(),
                      text + "\x1a", text.replace("..", "..\u200b"),
                      " " + text.replace("\nt:", "\n t:")]:
            self.assertEqual(self.upsolve("gen", self.write("저장 된.fmt", saved)).stdout, clean)

    def test_a_builtin_problem_is_driven_by_the_description_that_it_shows(self):
        for name in PROBLEMS:
            shown = self.write(f"{name}.fmt", self.upsolve("show", name, "--fmt").stdout)
            for text in self.generate(name, "--count", 3, folder=name):
                self.upsolve("validate", "--strict", name, stdin=text)
                self.upsolve("validate", "--strict", shown, stdin=text)

    def test_a_seed_decides_the_bytes(self):
        outputs = [self.upsolve("gen", "equals", "--seed", seed).stdout for seed in (5, 5, 6)]
        self.assertEqual(outputs[0], outputs[1])
        self.assertNotEqual(outputs[0], outputs[2])

    def test_counted_inputs_differ_where_that_many_exist(self):
        for number, (description, size, count, different) in enumerate([
                (ARRAY, "tiny", 300, 300), ("n:1..100", "tiny", 100, 100),
                ("n:1..100", "large", 100, 100), ("n:1..3; p[n]:1..n distinct", "small", 12, 9),
                ("a,b:1..3", "max", 5, 5)]):
            inputs = self.generate("--describe", description, "--size", size, "--count", count,
                                   folder=str(number))
            self.assertEqual((len(inputs), len(set(inputs))), (count, different), description)

    def test_the_impossible_and_the_huge_are_refused_in_little_memory(self):
        def limit_memory():
            resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))

        for description, words in [
                ("n:1..1e18; a[n]:1..9", "limit"), ("n:1..1e5; n * a[n]:1..9", "limit"),
                ("n:1..1e5; n * s:[ab]{n}", "limit"), ("t:1..1e5; t *; n:1..1e5; a[n]:1..9", "sum"),
                ("n:1..1e5; n * a[n]:1..1e18 distinct(a)", "limit"),
                ("n:10..1e5; a[n]:1..9 distinct", "distinct"),
                ("n:1..1e5; a[n]:1..1e9 where a*a == 2", "a*a == 2"),
                ("x:1..1e18 where prime(x) and x%4 == 0", "prime(x)")]:
            result = subprocess.run([UPSOLVE, "gen", "--describe", description, "--size", "max"],
                                    capture_output=True, text=True, preexec_fn=limit_memory)
            self.assertEqual((result.returncode, result.stdout), (3, ""), description)
            self.assertIn(words, result.stderr)

    @needs_shared
    def test_real_descriptions_take_their_samples_and_generate(self):
        for folder in sorted((SHARED / "descriptions").iterdir()):
            for sample in folder.glob("*.in"):
                self.upsolve("validate", folder / "input.fmt", sample)
            for size in ("tiny", "small", "large", "max"):
                text = self.upsolve("gen", folder / "input.fmt", "--size", size).stdout
                self.upsolve("validate", "--strict", folder / "input.fmt", stdin=text)

    @needs_shared
    def test_builtin_problems_take_their_samples(self):
        for name in PROBLEMS:
            for sample in (SHARED / "samples" / name).glob("*.in"):
                self.upsolve("validate", name, sample)
