"""Serves one folder as the model hub would, and can hold back or cut off the large file."""

import hashlib
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Request)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.folder = None  # with none, the hub is blocked
        self.requests = []
        self.cut_off = False
        self.starts = []  # the byte at which each download of the large file began
        self.seconds_a_chunk = 0
        self.released = threading.Event()
        self.released.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        pass


class Request(BaseHTTPRequestHandler):
    def do_HEAD(self):
        name = self.path.rpartition("/")[2]
        self.server.requests.append((self.command, name))
        if not self.server.folder or not (self.server.folder / name).exists():
            self.send_error(403)
            return None
        file = self.server.folder / name
        size = file.stat().st_size
        self.start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        if self.start >= size:
            self.send_error(416)
            return None
        self.send_response(206 if self.start else 200)
        if self.start:
            self.send_header("Content-Range", f"bytes {self.start}-{size - 1}/{size}")
        self.send_header("Content-Length", str(size - self.start))
        self.send_header("ETag", f'"{hashlib.sha1(name.encode()).hexdigest()}"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()
        return file

    def do_GET(self):
        if not (file := self.do_HEAD()):
            return
        content = file.read_bytes()[self.start :]
        if file.suffix == ".safetensors":
            self.server.starts.append(self.start)
            self.server.released.wait()
            if self.server.cut_off:
                content, self.server.folder = content[:1_000_000], None
        for at in range(0, len(content), 65536):
            self.wfile.write(content[at : at + 65536])
            time.sleep(self.server.seconds_a_chunk)

    def log_message(self, *_):
        pass
