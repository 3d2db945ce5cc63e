"""A webhook and a mail server on loopback."""

import json
import socket
import threading
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller

SECRET = "s3cret-path-of-the-hook"


class Webhook:
    def __init__(self):
        self.received, self.beats, self.status = [], 0, 200
        self.hangs, self._closing = False, threading.Event()
        hook = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                alert = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if hook.hangs:
                    while not hook._closing.wait(0.1):  # a byte at a time, which no read timeout ends
                        self.wfile.write(b"H")
                    return
                if hook.status == 200:
                    hook.received.append(alert)
                self.answer()

            def do_GET(self):
                hook.beats += 1
                self.answer()

            def answer(self):
                self.send_response(hook.status)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"127.0.0.1:{self._server.server_port}/{SECRET}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def attach(self, project, **more):
        project.variables["OPS_URL"] = f"json://{self.address}"
        project.write("ingest.yaml", {"alerts": {"channels": {"ops": "${OPS_URL}"} | more}})


class Mailbox:
    """`refusals` are answers to RCPT, by address."""

    def __init__(self, **options):
        self.messages, self.refusals, self.after_data = [], {}, "250 OK"
        self.before_final_reply = lambda: None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._controller = Controller(self, "127.0.0.1", self.port, **options)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refusals:
            return self.refusals[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.after_data.startswith("250"):
            self.messages.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        self.before_final_reply()
        return self.after_data

    def take(self):
        """Who got a message since the last call."""
        taken, self.messages = self.messages, []
        return [address for addresses, _ in taken for address in addresses]
