"""A slow network between a browser and this machine's servers. As a SOCKS proxy, it changes no address."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Lock, Thread

LOOPBACK = "127.0.0.1"
NO_PASSWORD, CONNECTED, REFUSED = b"\5\0", b"\5\0\0\1" + bytes(6), b"\5\5\0\1" + bytes(6)


class SlowLink(ThreadingTCPServer):
    """Every reply arrives `delay` seconds late, and so does each new connection."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, delay, bytes_a_second=float("inf")):
        super().__init__((LOOPBACK, 0), Relay)
        self.delay, self.bytes_a_second = delay, bytes_a_second
        self.proxy = {"server": f"socks5://{LOOPBACK}:{self.server_address[1]}"}  # as Playwright takes it
        self.received = 0  # bytes, by the browser
        self._busy_until, self._lock = 0, Lock()

    def arrival(self, size):
        with self._lock:
            self.received += size
            self._busy_until = max(self._busy_until, time.monotonic()) + size / self.bytes_a_second
            return self._busy_until + self.delay

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class Relay(StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError, IndexError):  # either end may hang up at any point
            host, port = self.destination()
            with socket.socket() as server:
                server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                is_open = host == LOOPBACK and server.connect_ex((host, port)) == 0
                time.sleep(self.server.delay)
                self.wfile.write(CONNECTED if is_open else REFUSED)
                if is_open:
                    self.relay(server)

    def destination(self):
        read = self.rfile.read
        read(read(2)[1])
        self.wfile.write(NO_PASSWORD)
        host = socket.inet_ntoa(read(4)) if read(4)[3] == 1 else read(read(1)[0]).decode()
        return host, int.from_bytes(read(2))

    def relay(self, server):
        replies = SimpleQueue()

        def send_requests():
            with suppress(OSError):
                while data := self.request.recv(65536):
                    server.sendall(data)
            with suppress(OSError):
                server.shutdown(socket.SHUT_RDWR)

        def take_replies():
            with suppress(OSError):
                while data := server.recv(16384):
                    replies.put((self.server.arrival(len(data)), data))
            replies.put(None)

        for job in (send_requests, take_replies):
            Thread(target=job, daemon=True).start()
        for due, data in iter(replies.get, None):
            time.sleep(max(0, due - time.monotonic()))
            self.wfile.write(data)
