"""prepare.py SOURCE COPY NAME: checks a program's syntax, and writes a copy of it in UTF-8.

Exits 1 after a syntax error. Otherwise prints the real interpreter, which a version manager's
wrapper hides, and `has NAME` or `lacks NAME` for each module that the program is sure to import.
"""
from __future__ import annotations

import _ast
import sys
from importlib.machinery import PathFinder


def decode(source: bytes) -> str:
    if b"coding" in b"".join(source.splitlines()[:2]):
        from importlib.util import decode_source
        try:
            return decode_source(source)
        except (SyntaxError, UnicodeError):
            pass
    for encoding in ("utf-8", "cp949"):
        try:
            return source.decode(encoding)
        except UnicodeError:
            pass
    return source.decode("latin-1")


def is_installed(module: str) -> bool:
    if module in sys.modules or module in sys.builtin_module_names:
        return True
    if PathFinder.find_spec(module) is not None:
        return True
    from importlib.util import find_spec
    return find_spec(module) is not None


def main() -> None:
    source, copy, name = sys.argv[1:]
    with open(source, "rb") as original:
        lines = decode(original.read()).split("\n")
    for number, line in enumerate(lines[:2]):
        if line.lstrip().startswith("#") and "coding" in line:
            lines[number] = "#"
    text = "\n".join(lines)
    try:
        tree = compile(text, name, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        compile(text, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    with open(copy, "wb") as clean:
        clean.write(text.encode())
    print(sys.executable)
    for node in getattr(tree, "body"):
        modules = [alias.name for alias in node.names] if isinstance(node, _ast.Import) else []
        if isinstance(node, _ast.ImportFrom) and node.module and not node.level:
            modules = [node.module]
        for module in modules:
            print("has" if is_installed(module.partition(".")[0]) else "lacks", module)


main()
