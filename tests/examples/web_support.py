"""A real server of the web table, and two kinds of line to it."""

import json
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import euchre
from tests.support import ROOT

SCRIPT = [sys.executable, ROOT / "examples" / "web" / "server.py"]


class Server:
    def __init__(self, save, people, rules=euchre.STANDARD, game=None, pause=0):
        """A table with known links and deals, as if it had been saved."""
        self.save, self.port, self.pause = save, 0, pause
        names = [*people, "Wren", "Finch", "Lark", "Heron", "Swift"][: rules.players]
        game = game or euchre.next_hand(euchre.new_game(rules), seed=1)
        seats = {f"secret{seat}": seat for seat in range(len(people))}
        saved = {"names": names, "seats": seats, "game": euchre.to_dict(game)}
        save.write_text(json.dumps(saved))

    def start(self, *arguments):
        options = ["--save", self.save, "--port", str(self.port), "--pause", str(self.pause)]
        self.process = subprocess.Popen(
            [*SCRIPT, *options, *arguments], stdout=subprocess.PIPE, text=True
        )
        links = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in self.process.stdout)
        self.port = int(next(filter(None, links))[1])
        return self

    def stop(self):
        self.process.kill()
        self.process.communicate()

    def link(self, seat, port=None):
        return f"http://127.0.0.1:{port or self.port}/seat/secret{seat}"

    def key(self, seat):
        return euchre.view(self.game, seat).key

    @property
    def game(self):
        return euchre.from_dict(json.loads(self.save.read_text())["game"])


class Line:
    """Passes bytes to a server and back, and keeps what came back. When stalled, it loses them."""

    def __init__(self, server, delay=0):
        self.delay = delay  # in seconds, for each answer
        self.server, self.is_stalled, self.pieces = server, False, []
        self.sockets, self.broken = [socket.create_server(("127.0.0.1", 0))], []
        self.port, self.lock = self.sockets[0].getsockname()[1], threading.Lock()
        self.accepting = threading.Thread(target=self._accept, daemon=True)
        self.accepting.start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self.sockets[0].accept()[0]
                self.sockets.append(near)  # first, so it is closed even if the server has stopped
                far = socket.create_connection(("127.0.0.1", self.server.port))
                self.sockets.append(far)
                for ends in (near, far, False), (far, near, True):
                    threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source, target, is_answer):
        with suppress(OSError):
            while data := source.recv(65536):
                self.pieces.append(data * is_answer)
                with self.lock:
                    if self.is_stalled:
                        self.broken += [source, target]
                        continue
                if is_answer and data.startswith(b"HTTP"):
                    time.sleep(self.delay)
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    @property
    def answers(self):
        return b"".join(self.pieces)

    def resume(self):
        """As TCP would, end each connection that lost bytes. A browser has only six to a host."""
        with self.lock:
            self.is_stalled = False
            for each in self.broken:
                with suppress(OSError):
                    each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.sockets[0].shutdown(socket.SHUT_RDWR)  # closing alone would not stop `accept`
        self.accepting.join()
        for each in self.sockets:
            each.close()


def buffering_proxy(server):
    """A proxy that passes nothing on until it has the whole answer."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            behind = HTTPConnection("127.0.0.1", server.port)
            behind.request(self.command, self.path, headers=dict(self.headers))
            answer = behind.getresponse()
            body = answer.read()
            behind.close()
            self.send_response(answer.status)
            self.send_header("Content-Type", answer.getheader("Content-Type", "text/plain"))
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *details):
            pass

    proxy = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    return proxy
