"""warm.py PROGRAM [ARGUMENT...]: compiles a program once, and forks to run it for each request.

src/process/warm_server.hpp has the protocol. It imports little, since a fork costs by the page.
"""
import gc
import os
import sys

REQUESTS, REPLIES, REQUEST_SIZE = 3, 4, 32


def attempt(code: object, names: "dict[str, object]") -> int:
    try:
        exec(code, names)  # type: ignore[arg-type]
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    return 0


def run_case(code: object, module: object) -> int:
    """Does what the interpreter does, from the first line to the last flush."""
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    names = vars(module)
    status = attempt(code, names)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    names.clear()  # a file that the program opened is flushed as it goes
    return status & 255


def has_descendant(group: int) -> bool:
    try:
        os.killpg(group, 0)
    except OSError:
        return False
    return True


def main() -> None:
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], "rb") as file:
        source = file.read()
    for name in os.environ["UPSOLVE_PRELOAD"].split():
        __import__(name)
    code = compile(source, sys.argv[0], "exec", dont_inherit=True)
    module = type(sys)("__main__")
    vars(module).update(__file__=sys.argv[0], __builtins__=sys.modules["builtins"])
    runner, sys.modules["__main__"] = sys.modules["__main__"], module
    if hasattr(gc, "freeze"):
        gc.freeze()  # a collection in the child would copy every page
    reply = bytes(8)
    while runner and os.write(REPLIES, reply):
        request = os.read(REQUESTS, REQUEST_SIZE)
        if not request:
            return
        child = os.fork()
        if child == 0:
            status = 1
            try:
                os.setpgid(0, 0)
                os.closerange(REQUESTS, REPLIES + 1)
                if request[0]:
                    sys.argv[-1] = request.rstrip(b"\0").decode()
                status = run_case(code, module)
            finally:
                os._exit(status)
        _, status, usage = os.wait4(child, 0)
        if has_descendant(child):
            return
        reply = status.to_bytes(4, "little") + usage.ru_maxrss.to_bytes(4, "little")


main()
