"""The rules of the package formats, checked without the judges' own tools."""
import subprocess
import uuid

import yaml
from support import CommandTest

KINDS = ("oj", "icpc", "icpc-legacy")
VERDICTS = {"WA": "wrong_answer", "TLE": "time_limit_exceeded", "RE": "run_time_error"}
KEYS = {"icpc": {"problem_format_version", "name", "uuid", "source", "limits"},
        "icpc-legacy": {"name", "uuid", "source", "limits", "validation", "validator_flags"}}


def files_of(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in sorted(folder.rglob("*")) if path.is_file()}


def exit_code(*command, stdin=b""):
    return subprocess.run(command, input=stdin, capture_output=True).returncode


class ExportTest(CommandTest):
    def export(self, problem, kind, *options, out="package", code=0):
        self.result = self.upsolve("export", problem, "--to", kind, "--out", out, *options,
                                   code=code)
        return self.folder / out

    def compile(self, source):
        program = self.folder / source.stem
        compiler = ["gcc"] if source.suffix == ".c" else ["g++", "-std=gnu++17"]
        subprocess.run([*compiler, "-w", source, "-o", program], check=True)
        return program

    def check_rules(self, package, kind):
        """What the specifications require of any package. Returns problem.yaml's content."""
        files = files_of(package)
        for name, content in files.items():
            for part in name.split("/"):
                self.assertRegex(part, r"^[a-zA-Z0-9][\w.-]*[a-zA-Z0-9]$")
            content.decode()
            self.assertFalse(content.startswith(b"\xef\xbb\xbf") or b"\r" in content, name)
            self.assertIn(content[-1:], b"\n", name)
        inputs = [name for name in files if name.endswith(".in")]
        self.assertEqual(len({files[name] for name in inputs}), len(inputs))
        for name in inputs:
            self.assertIn(name[:-2] + ("out" if kind == "oj" else "ans"), files)
        self.assertTrue(any("sample" in name for name in inputs))
        self.assertTrue(1 <= sum("secret" in name for name in inputs) <= 60)
        if kind == "oj":
            self.assertTrue(all(name.startswith("test/") for name in inputs))
            return None

        settings = yaml.safe_load(files["problem.yaml"])
        self.assertLessEqual(set(settings), KEYS[kind])
        self.assertEqual(uuid.UUID(settings["uuid"]).variant, uuid.RFC_4122)
        self.assertTrue(list((package / "submissions/accepted").iterdir()))
        self.assertTrue(list((package / "input_validators").iterdir()))
        [statement] = package.glob("*statement/problem.*.tex")
        self.assertIn("\\problemname{", statement.read_text())
        if kind == "icpc":
            self.assertEqual(settings["problem_format_version"], "2025-09")
            self.assertEqual(statement.parent.name, "statement")
            self.assertEqual(list(settings["name"]), [statement.name.split(".")[1]])
            limits = settings["limits"]
            self.assertEqual(limits["time_limit"] % limits.get("time_resolution", 1), 0)
            for group in () if (package / "output_validator").exists() else ("sample", "secret"):
                arguments = yaml.safe_load(files[f"data/{group}/test_group.yaml"])
                self.assertIn("case_sensitive", arguments["output_validator_args"])
        else:
            self.assertEqual(statement.parent.name, "problem_statement")
            self.assertLessEqual({path.name for path in (package / "submissions").iterdir()},
                                 {"accepted", *VERDICTS.values()})
            custom = (package / "output_validators").exists()
            self.assertEqual(settings.get("validation") == "custom", custom)
            self.assertTrue(custom or "case_sensitive" in settings["validator_flags"])
        return settings
