"""The webhook's receiver, as a process that can be killed."""

import json
import sys
from contextlib import suppress

import psutil

from tests.support import receiver
from tieout.cli.stack.process import free_ports


class Listener:
    def __init__(self, folder):
        (self._port,), self._file = free_ports(1), folder / "events.jsonl"
        self.settings = {"webhook_url": f"http://127.0.0.1:{self._port}/", "webhook_secret": receiver.SECRET}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.process = psutil.Popen([sys.executable, "-P", receiver.__file__, str(self._port), self._file])

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.wait()

    def events(self):
        """With their repeats."""
        return [json.loads(line) for line in self._file.read_text().splitlines()]
