"""The device's end of `adb connect`: one TCP connection that carries many streams, each served by a thread."""

import itertools
import socket
import socketserver
import threading
from collections.abc import Callable
from contextlib import suppress

from phoneworld.adb_server import wire
from phoneworld.adb_server.wire import Message, ProtocolError

MAX_STREAMS = 64
MAX_CONNECTIONS = 32
MAX_UNREAD_BYTES = 4 * wire.MAX_PAYLOAD


class Hangup(Exception):
    """Raised by a service to drop the whole connection."""


class Stream:
    """Reading or writing one that is closed raises EOFError."""

    def __init__(self, connection: "Connection", ours: int, theirs: int) -> None:
        self._connection, self.ids = connection, (ours, theirs)
        self._changed = threading.Condition()
        self._unread = bytearray()
        self._may_write = True
        self._closed = False

    def read(self, count: int) -> bytes:
        with self._changed:
            self._changed.wait_for(lambda: len(self._unread) >= count or self._closed)
            if len(self._unread) < count:
                raise EOFError
            data = bytes(self._unread[:count])
            del self._unread[:count]
            self._changed.notify_all()
            return data

    def write(self, data: bytes) -> None:
        """Each part waits until the peer has acknowledged the one before."""
        size = self._connection.max_payload
        for start in range(0, len(data), size):
            with self._changed:
                self._changed.wait_for(lambda: self._may_write or self._closed)
                if self._closed:
                    raise EOFError
                self._may_write = False
            self._connection.send(Message(wire.WRITE, *self.ids, data[start : start + size]))

    def closes_within(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self._closed, seconds)

    def deliver(self, message: Message) -> None:
        with self._changed:
            if message.command == wire.WRITE:
                # A service that reads makes room at once; one that does not is being flooded.
                if not self._changed.wait_for(lambda: len(self._unread) < MAX_UNREAD_BYTES or self._closed, 5):
                    raise ProtocolError("too much input that nothing reads")
                self._unread += message.payload
            self._may_write |= message.command == wire.OKAY
            self._closed |= message.command == wire.CLOSE
            self._changed.notify_all()
        if message.command == wire.WRITE:
            self._connection.send(Message(wire.OKAY, *self.ids))


Service = Callable[[Stream], None]


class Connection(socketserver.StreamRequestHandler):
    server: "Listener"
    disable_nagle_algorithm = True

    def setup(self) -> None:
        super().setup()
        self.max_payload = 0
        self._checksums = True
        self._streams: dict[int, Stream] = {}
        self._ids = itertools.count(1)
        self._sending = threading.Lock()

    def handle(self) -> None:
        self.server.connections.add(self)
        try:
            with suppress(EOFError, OSError, ProtocolError):
                while True:
                    self._receive(wire.read_message(self.rfile.read))
        finally:
            self.server.connections.discard(self)
            for stream in list(self._streams.values()):
                stream.deliver(Message(wire.CLOSE))

    def send(self, message: Message) -> None:
        with self._sending:
            self.connection.sendall(message.encode(self._checksums))

    def drop(self) -> None:
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_RDWR)

    def _receive(self, message: Message) -> None:
        if message.command == wire.CONNECT:
            self.max_payload = max(min(message.arg1, wire.MAX_PAYLOAD), wire.MIN_PAYLOAD)
            # The reply always carries a checksum: the peer does not know our version until it has read it.
            self._checksums = True
            self.send(Message(wire.CONNECT, min(message.arg0, wire.VERSION), self.max_payload, self.server.banner))
            self._checksums = message.arg0 < wire.VERSION
        elif not self.max_payload:
            raise ProtocolError("a message came before the handshake")
        elif message.command == wire.OPEN:
            self._open(message)
        elif stream := self._streams.get(message.arg1):
            stream.deliver(message)

    def _open(self, message: Message) -> None:
        service = self.server.find_service(message.payload.partition(b"\0")[0].decode(errors="replace"))
        if service is None or len(self._streams) >= MAX_STREAMS:
            self.send(Message(wire.CLOSE, 0, message.arg0))
            return
        stream = Stream(self, next(self._ids), message.arg0)
        self._streams[stream.ids[0]] = stream
        self.send(Message(wire.OKAY, *stream.ids))
        threading.Thread(target=self._serve, args=(service, stream), daemon=True).start()

    def _serve(self, service: Service, stream: Stream) -> None:
        try:
            with suppress(EOFError, OSError, ProtocolError):
                service(stream)
        except Hangup:
            self.drop()
        finally:
            del self._streams[stream.ids[0]]
            with suppress(OSError):
                self.send(Message(wire.CLOSE, *stream.ids))


class Listener(socketserver.ThreadingTCPServer):
    """The TCP server that `adb connect` reaches. It listens only on loopback, because it asks for no key."""

    allow_reuse_address = True
    daemon_threads = True

    def __init__(self, port: int, banner: str, find_service: Callable[[str], Service | None]) -> None:
        self.banner, self.find_service = banner.encode(), find_service
        self.connections: set[Connection] = set()
        super().__init__(("127.0.0.1", port), Connection)

    def verify_request(self, request: object, client_address: object) -> bool:
        return len(self.connections) < MAX_CONNECTIONS

    def server_close(self) -> None:
        super().server_close()
        for connection in list(self.connections):
            connection.drop()
