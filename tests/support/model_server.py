"""A server on loopback that hands out a model's files, well or badly."""

import hashlib
import select
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import BaseRequestHandler, ThreadingTCPServer

from assistant.store.catalogue import File, Model


class ModelServer:
    """Serves `files`, by name, inside a `with` block."""

    def __init__(self, files, *, tls=None):
        self.files = dict(files)
        self.requests = []
        """The name asked for, and the first byte."""
        self.headers = []
        self.cut_after = None
        """The byte of a file that is never reached."""
        self.most_at_once = None
        """The bytes after which each answer is cut off."""
        self.stalls = False
        self.knows_ranges = True
        self.refusals = []
        """Statuses to answer with, one a request, before any file is sent."""
        self._stopping = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.owner = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()

    def model(self, engine="whisper"):
        """A catalogue's entry for the files as they are now."""
        files = tuple(
            File(f"{self.url}/{name}", len(content), hashlib.sha256(content).hexdigest())
            for name, content in self.files.items()
        )
        return Model(engine, "local", "Nobody", "CC0", files)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        owner, name = self.server.owner, self.path.rpartition("/")[2]
        first = int(self.headers.get("Range", "bytes=0-")[len("bytes=") : -1])
        owner.requests.append((name, first))
        owner.headers.append(dict(self.headers))
        if owner.refusals or name not in owner.files:
            self.send_error(owner.refusals.pop() if owner.refusals else 404)
            return
        is_partial = first and owner.knows_ranges
        sent = first if is_partial else 0
        content = owner.files[name][sent:]
        self.send_response(206 if is_partial else 200)
        self.send_header("Content-Length", str(len(content)))
        if is_partial:
            size = len(owner.files[name])
            self.send_header("Content-Range", f"bytes {first}-{size - 1}/{size}")
        self.end_headers()
        content = content[: owner.most_at_once]
        self.wfile.write(content if owner.cut_after is None else content[: owner.cut_after - sent])
        if owner.stalls:
            owner._stopping.wait()

    def log_message(self, *_):
        pass


class SocksProxy(ThreadingTCPServer):
    """Speaks just enough SOCKS 5, and leads to one `ModelServer` whatever it is asked for."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"socks5://127.0.0.1:{self.server_address[1]}"
        self.onward = server._server.server_address
        self.connections = 0
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def server_close(self):
        self.shutdown()
        super().server_close()


class _Relay(BaseRequestHandler):
    def handle(self):
        self.server.connections += 1
        for reply in (b"\5\0", b"\5\0\0\1" + bytes(6)):  # No password; connected.
            self.request.recv(1024)
            self.request.sendall(reply)
        with socket.create_connection(self.server.onward) as onward:
            other = {self.request: onward, onward: self.request}
            while data := (ready := select.select(other, [], [])[0][0]).recv(1 << 16):
                other[ready].sendall(data)
