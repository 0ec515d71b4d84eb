#!/usr/bin/env python3
"""Runs the benchmarks, and prints their tables as Markdown.

A suite is a file `NAME_suite.py` in this folder, with a function `run(bench: Bench) -> None`.
"""
import argparse
import importlib
import os
import re
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True


def describe_machine() -> str:
    model = re.search(r"^model name\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{model[1] if model else 'Unknown processor'}, {len(os.sched_getaffinity(0))} cores"


def main() -> int:
    from harness import Bench

    names = sorted(p.stem.removesuffix("_suite") for p in Path(__file__).parent.glob("*_suite.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upsolve", type=Path, required=True, help="the command to measure")
    parser.add_argument("--work", type=Path, help="keep inputs and programs here between runs")
    parser.add_argument("--only", default="", metavar="REGEX", help="skip rows that do not match")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(names))
    arguments = parser.parse_args()
    for name in arguments.suites:
        if name not in names:
            parser.error(f"no suite {name!r}; there are {', '.join(names)}")
    if not os.access(arguments.upsolve, os.X_OK):
        parser.error(f"cannot run {arguments.upsolve}")
    print(f"Measured on: {describe_machine()}\n", flush=True)
    with tempfile.TemporaryDirectory(prefix="upsolve-bench-") as scratch:
        for name in arguments.suites or names:
            folder = (arguments.work or Path(scratch)).resolve() / name
            folder.mkdir(parents=True, exist_ok=True)
            bench = Bench(arguments.upsolve.resolve(), folder, arguments.only)
            importlib.import_module(f"{name}_suite").run(bench)
    return 0


if __name__ == "__main__":
    sys.exit(main())
