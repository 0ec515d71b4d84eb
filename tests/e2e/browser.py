"""Opens a local page in headless Chromium, at the width of a small phone."""
import atexit
import fcntl
import functools
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE_WIDTH = 360

needs_chromium = unittest.skipUnless(CHROMIUM, "Chromium is not installed")


class Browser:
    """Speaks the DevTools protocol over two pipes, so that no port is opened."""

    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        their_input, commands = os.pipe()
        replies, their_output = os.pipe()

        def become_three_and_four():
            spares = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (their_input, their_output)]
            os.dup2(spares[0], 3)
            os.dup2(spares[1], 4)

        flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                 "--disable-background-networking", "--disable-component-update", "--disable-sync",
                 "--remote-debugging-pipe", f"--user-data-dir={self.profile.name}"]
        self.process = subprocess.Popen(
            [CHROMIUM, *flags, *(["--no-sandbox"] if os.geteuid() == 0 else [])], close_fds=False,
            preexec_fn=become_three_and_four, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(their_input)
        os.close(their_output)
        self.commands, self.replies = open(commands, "wb"), open(replies, "rb", buffering=0)
        self.unread, self.events, self.session = b"", [], {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")
        self.call("Emulation.setDeviceMetricsOverride", width=PHONE_WIDTH, height=740,
                  deviceScaleFactor=1, mobile=True)
        atexit.register(self.close)

    def close(self):
        self.commands.close()
        self.process.terminate()
        self.process.wait()
        self.replies.close()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            more = self.replies.read(1 << 16)
            if not more:
                raise RuntimeError("Chromium has stopped")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        self.events.append(message.get("method"))
        return message

    def call(self, method, **parameters):
        message = {"id": 1, "method": method, "params": parameters, **self.session}
        self.commands.write(json.dumps(message).encode() + b"\0")
        self.commands.flush()
        while "id" not in (reply := self.receive()):
            pass
        if "error" in reply or "exceptionDetails" in reply["result"]:
            raise RuntimeError(reply)
        return reply["result"]

    def open(self, path, dark):
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.call("Emulation.setEmulatedMedia", features=[scheme])
        self.events.clear()
        self.call("Page.navigate", url=Path(path).resolve().as_uri())
        while "Page.loadEventFired" not in self.events:
            self.receive()


browser = functools.cache(Browser)


def inspect(path, expression, dark=False):
    """The value of a JavaScript expression, or of its promise, once the page has loaded."""
    browser().open(path, dark)
    return browser().call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True, userGesture=True)["result"].get("value")
