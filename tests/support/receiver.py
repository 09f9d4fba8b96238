"""A webhook's receiver, which verifies with the Standard Webhooks project's own library.

As a program (PORT FILE) it appends each event to the file before it answers, so that it can be killed.
"""

import json
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

SECRET = "whsec_dGhlIHRlc3RzJyBvd24gc2lnbmluZyBzZWNyZXQh"


class Receiver(ThreadingHTTPServer):
    """`answer` is given each verified event, and returns the status."""

    request_queue_size = 128

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook"
        self.secret, self.answer, self.requests, self.taken = SECRET, lambda _: 204, [], []
        self.login = None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A sender may hang up."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body, status = self.rfile.read(int(self.headers["Content-Length"])), 401
        self.server.requests.append((self.path, self.headers["webhook-id"], body))
        self.server.login = self.headers["Authorization"]
        with suppress(WebhookVerificationError):
            event = Webhook(self.server.secret).verify(body, dict(self.headers))
            if (status := self.server.answer(event)) < 300:
                self.server.taken.append(event)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    with open(sys.argv[2], "ab", buffering=0) as file:  # noqa: PTH123
        receiver = Receiver(int(sys.argv[1]))
        receiver.answer = lambda event: file.write(f"{json.dumps(event)}\n".encode()) and 204
        receiver.serve_forever()
