"""`upsolve validate` and `upsolve gen --size max` beside a `scanf` loop over the same input."""
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from harness import ROOT, Bench, Command, duration, table

Row = list[str]

# A name, a description with N for its size, and that size at a contest's maximum.
DESCRIPTIONS = [
    ("array", "n:1..N; a[n]:-1e9..1e9", 200_000),
    ("permutation and graph", "n,m:2..N; p[n]:1..n distinct; m * x,y:1..n simple", 100_000),
    ("tree", "n:2..N; n-1 * u,v:1..n tree", 200_000),
    ("connected graph", "n:2..N m:1..2*N; m * u,v:1..n w:1..1e9 simple connected", 100_000),
    ("distinct points", "n:1..N; n * x,y:-1e9..1e9 distinct", 200_000),
    ("many tests", "t:1..N/20; t *; n:1..N; a[n]:1..1e9; sum n <= N", 200_000),
    ("mixed queries", "n,q:1..N; a[n]:0..1e9; q * 1 i:1..n x:0..1e9 | 2 l:1..n r:l..n", 200_000),
    ("conditions", "n:9..N d:1..9; n * l:1..n r:l..n where (r-l)%d == 0", 100_000),
    ("symmetric table", "n:1..N; n * d[n]:1..1e9 symmetric zero-diagonal", 300),
    ("grid", "h:1..N w:1..1000; h * row:[.#]{w} once S G", 1000),
]

# With one input, the seed picks the shape: random, a path, a star, and a shuffled path.
SEEDS = [1, 2, 3, 5]


def commands(bench: Bench, description: str, size: int, seed: int) -> tuple[list[Command], Path]:
    """The scanf loop, validate and gen, with the input that gen makes."""
    problem = ["--describe", description.replace("N", str(size))]
    gen: Command = [bench.upsolve, "gen", *problem, "--size", "max", "--seed", str(seed)]
    path = bench.folder / "max.in"
    path.write_bytes(subprocess.check_output(gen))
    scan = bench.compile(ROOT / "bench/programs/scan.cpp", "scan")
    tokens = "words" if ":[" in description else "numbers"
    return [[scan, tokens], [bench.upsolve, "validate", *problem], gen], path


def speed_rows(bench: Bench) -> Iterator[Row]:
    for name, description, size in DESCRIPTIONS:
        if not bench.wants(name):
            continue
        runs = [bench.compare(*commands(bench, description, size, seed), budget=0.15)
                for seed in SEEDS]
        row = [name, duration(statistics.median(run[0].seconds for run in runs))]
        for column in (1, 2):
            ratios = [run[column].seconds / run[0].seconds for run in runs]
            row.append(f"{statistics.median(ratios):.2f} ({max(ratios):.2f})")
        yield row


def growth_rows(bench: Bench) -> Iterator[Row]:
    for name, description, size in DESCRIPTIONS:
        if not bench.wants(f"{name} growth"):
            continue
        larger = round(size * 10 ** (0.5 if "table" in name else 1))
        times = []
        for each in (size, larger):
            programs, path = commands(bench, description, each, SEEDS[0])
            times.append(bench.compare(programs[1:], path, budget=0.5))
        yield [name, *(f"{big.seconds / small.seconds:.1f}" for small, big in zip(*times))]


def run(bench: Bench) -> None:
    table("Validating and generating, in scanf loops: the median of four shapes (and the worst)",
          ["Input", "scanf loop", "validate (at most 2)", "gen (at most 4)"], speed_rows(bench))
    table("The cost of ten times the input (at most 15)", ["Input", "validate", "gen"],
          growth_rows(bench))
