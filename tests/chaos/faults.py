"""The faults. Each returns when it has ended, and repairs nothing."""

import random
import time
from contextlib import contextmanager, suppress

import psutil

from tests.support.stack import eventually
from tieout.cli.stack import SERVICES
from tieout.cli.stack.state import StackState


class Faults:
    def __init__(self, stack, upstream, model, listener, seed, claim_seconds, away_seconds):
        self._stack, self._upstream, self._model, self._listener = stack, upstream, model, listener
        self._claim_seconds, self._away_seconds = claim_seconds, away_seconds
        self._random = random.Random(seed)

    def schedule(self, count):
        """Every kind once, then mostly kills."""
        workers = [name for name in SERVICES if name != "results"]
        kills = [(self.kill, name) for name in (*SERVICES, "postgres", "redis")]
        others = [(self.wipe, "redis"), (self.hang, "model"), (self.freeze, "decision"), (self.kill_all, "scoring")]
        webhooks = [(self.cut_off, "receiver"), (self.kill_sending, "results")]
        faults = [(self.take_away, "postgres"), *others, *webhooks, *reversed(kills)][:count]
        while len(faults) < count:
            worker = self._random.choice(workers)
            choices = [self._random.choice(kills), (self.kill_all, worker), (self.freeze, worker), *others[:2]]
            faults += self._random.choices([*choices, *webhooks], weights=[70, 10, 6, 6, 2, 3, 3])
        self._random.shuffle(faults)
        return faults

    def kill(self, name):
        with suppress(psutil.NoSuchProcess):
            self._random.choice(self._processes(name)).kill()

    def kill_all(self, name):
        for process in self._processes(name):
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def freeze(self, name):
        with _frozen(self._random.choice(self._processes(name))):
            time.sleep(self._claim_seconds + 2)

    def wipe(self, _name):
        self._upstream.wipe_redis_and_resend()

    def take_away(self, name):
        self._processes(name)
        with _frozen(StackState.recorded(self._stack.home).supervisor.find()):
            self.kill(name)
            time.sleep(self._away_seconds)

    def hang(self, _name):
        with self._model.hanging():
            self._upstream.request_run("long-term-saver", "stand-in")
            time.sleep(self._claim_seconds + 2)

    def cut_off(self, _name):
        """Until some event has failed to reach it."""
        self._listener.kill()
        self._until_outbox_holds("attempts > 0")
        self._listener.start()

    def kill_sending(self, name):
        """The sender dies with events in hand, and then the receiver, which has them unread."""
        with _frozen(self._listener.process):
            self._until_outbox_holds("at < now() - interval '1 second'")
            self.kill(name)
            self._listener.kill()
        self._listener.start()

    def _until_outbox_holds(self, condition):
        self._upstream.request_run("long-term-saver", "canned")
        eventually(lambda: self._upstream.query(f"SELECT FROM outbox WHERE {condition} LIMIT 1"), 300)

    def _processes(self, name):
        def running():
            records = StackState.recorded(self._stack.home).processes
            return [found for each in records if each.name.partition("-")[0] == name and (found := each.find())]

        return eventually(running)


@contextmanager
def _frozen(process):
    with suppress(psutil.NoSuchProcess):
        process.suspend()
    try:
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            process.resume()
