"""What the suites share: building a program, timing whole processes, and printing a table."""
import os
import re
import statistics
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

Command = Sequence[str | Path]


@dataclass
class Measurement:
    seconds: float  # the median wall time of the whole process
    peak_mb: float
    output: bytes


@dataclass
class Bench:
    upsolve: Path
    folder: Path  # for this suite's inputs and programs
    only: str = ""

    def wants(self, row: str) -> bool:
        """Whether --only lets this row run."""
        return re.search(self.only, row) is not None

    def compile(self, source: Path, name: str, *flags: str | Path) -> Path:
        """Builds C++ as a judge does, with -O2, unless --work holds a newer build."""
        program = self.folder / name
        if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
            compiler = os.environ.get("CXX", "c++")
            command: Command = [compiler, "-std=c++20", "-O2", source, *flags, "-o", program]
            subprocess.run(command, check=True)
        return program

    def measure(self, command: Command, stdin: Path | None = None) -> Measurement:
        return self.compare([command], stdin)[0]

    def compare(self, commands: Sequence[Command], stdin: Path | None = None,
                budget: float = 1.5) -> list[Measurement]:
        """Runs the commands in turn, each for about `budget` seconds, and at least once.

        Taking turns spreads the machine's changes of pace evenly. A command must exit 0.
        """
        launcher = self.compile(ROOT / "bench/launcher.cpp", "launcher", "-static")
        output = self.folder / "output"
        times: list[list[float]] = [[] for _ in commands]
        results = [Measurement(0, 0, b"") for _ in commands]
        for _ in range(101):
            for command, seen, result in zip(commands, times, results):
                if sum(seen) >= budget:
                    continue
                launch: Command = [launcher, stdin or os.devnull, output, *command]
                report = subprocess.run(launch, check=True, stdout=subprocess.PIPE, cwd=self.folder)
                seconds, kilobytes = map(float, report.stdout.split())
                seen.append(seconds)
                result.seconds = statistics.median(seen)
                result.peak_mb = max(result.peak_mb, kilobytes / 1024)
                result.output = output.read_bytes()
        return results


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints each row as soon as it is measured, and nothing if there is none."""
    head = f"### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}\n"
    for row in rows:
        print(f"{head}| {' | '.join(map(str, row))} |", flush=True)
        head = ""
    if not head:
        print(flush=True)
