"""Counting what crosses the wire, which a browser's own figures miss when it changes page."""

import re
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

REQUEST_LINE = re.compile(rb"[A-Z]+ (\S+) HTTP/1\.1\r\n")


class Meter(ThreadingTCPServer):
    """Stands before a server, at `url`. Use it with `with`."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.target = ("127.0.0.1", server.port)
        self.reset()

    def reset(self):
        self.paths = []
        self._sizes = []

    @property
    def kilobytes(self):
        """All that the server has sent, with headers and sockets."""
        return sum(self._sizes) / 1000

    def note_request(self, chunk):
        self.paths += [path.decode() for path in REQUEST_LINE.findall(chunk)]

    def note_answer(self, chunk):
        self._sizes.append(len(chunk))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(BaseRequestHandler):
    def handle(self):
        meter = self.server
        with socket.create_connection(meter.target) as onward:
            answers = (onward, self.request, meter.note_answer)
            threading.Thread(target=_copy, args=answers, daemon=True).start()
            _copy(self.request, onward, meter.note_request)


def _copy(source, sink, note):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        while chunk := source.recv(65536):
            note(chunk)
            sink.sendall(chunk)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
