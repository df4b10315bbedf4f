"""The envs that a server holds, each for one client."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Protocol

import gymnasium as gym

from phoneworld.actions import Action
from phoneworld.envs.snapshots import Snapshot
from phoneworld.errors import InputError
from phoneworld.recording.writer import phone_env
from phoneworld.web.faults import Overtaken, ServerFull, SessionGone

Env = gym.Env[Any, Any]


class Session:
    def __init__(self, env: Env, after_step: Callable[[], None] = lambda: None) -> None:
        self.id = secrets.token_urlsafe(18)
        self.env, self.phone, self.after_step = env, phone_env(env), after_step
        self.lock = threading.Lock()
        self.plan: Iterator[Action] | None = None
        self.snapshots: dict[str, Snapshot] = {}
        self._latest = ("", 0)

    def admit(self, client: str, number: int) -> None:
        """A request that its client gave up on may still arrive, and must not change what the client did next."""
        if client == self._latest[0] and number <= self._latest[1]:
            raise Overtaken(f"request {number} came after request {self._latest[1]}, so it was not carried out")
        self._latest = (client, number)


class Sessions(Protocol):
    expiry: float | None
    """Seconds without a request. None where the session is the server's own, and clients only share it."""

    def open(self, options: dict[str, Any]) -> Session: ...

    def use(self, id: str) -> AbstractContextManager[Session]:
        """Requests to one session take turns."""

    def close(self, id: str) -> None: ...


class SharedSession:
    """One env that its owner made and will close. Every client gets that one."""

    expiry: float | None = None

    def __init__(self, session: Session) -> None:
        self._session = session

    def open(self, options: dict[str, Any]) -> Session:
        if options:
            raise InputError(f"this server shares one env, so a client cannot set {min(options)!r}")
        return self._session

    @contextmanager
    def use(self, id: str) -> Iterator[Session]:
        if id != self._session.id:
            raise SessionGone("there is no such session")
        with self._session.lock:
            yield self._session

    def close(self, id: str) -> None:
        pass


class SessionPool:
    """A new env for each client. Sessions that have expired are closed when the next request comes."""

    def __init__(
        self, make_env: Callable[..., Env], limit: int, expiry: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.expiry: float | None = expiry
        self._make_env, self._limit, self._lifetime, self._clock = make_env, limit, expiry, clock
        self._room = threading.BoundedSemaphore(limit)
        self._lock, self._naming = threading.Lock(), threading.Lock()
        self._live: dict[str, tuple[Session, float]] = {}
        """Each with the time of its last use, the oldest first."""

    def __len__(self) -> int:
        return len(self._live)

    def __contains__(self, id: str) -> bool:
        return id in self._live

    def ids(self) -> list[str]:
        with self._lock:
            return list(self._live)

    def open(self, options: dict[str, Any], id: str | None = None) -> Session:
        """Where clients name their sessions, `id` is that name, and a session that already has it is returned."""
        if id is None:
            return self._open(options, None)
        with self._naming:
            self._close_expired()
            try:
                return self._touch(id)
            except SessionGone:
                return self._open(options, id)

    def _open(self, options: dict[str, Any], id: str | None) -> Session:
        self._close_expired()
        if not self._room.acquire(blocking=False):
            raise ServerFull(f"the server already holds its {self._limit} sessions; close one, or raise --max-sessions")
        try:
            session = Session(self._make_env(**options))
        except BaseException:
            self._room.release()
            raise
        session.id = id or session.id
        with self._lock:
            self._live[session.id] = (session, self._clock())
        return session

    @contextmanager
    def use(self, id: str) -> Iterator[Session]:
        self._close_expired()
        with self._touch(id).lock:
            yield self._touch(id)  # it may have been closed while this request waited

    def close(self, id: str) -> None:
        with self._lock:
            entry = self._live.pop(id, None)
        if entry:
            self._end(entry[0])

    def close_all(self) -> None:
        for id in self.ids():
            self.close(id)

    def _touch(self, id: str) -> Session:
        with self._lock:
            if id not in self._live:
                raise SessionGone(f"there is no such session: it was closed, or unused for {self._lifetime:g} seconds")
            session = self._live.pop(id)[0]
            self._live[id] = (session, self._clock())
        return session

    def _close_expired(self) -> None:
        expired, cutoff = [], self._clock() - self._lifetime
        with self._lock:
            for session, used in self._live.values():
                if used > cutoff:
                    break
                if not session.lock.locked():
                    expired.append(session)
            for session in expired:
                del self._live[session.id]
        for session in expired:
            self._end(session)

    def _end(self, session: Session) -> None:
        self._room.release()
        with session.lock:
            session.env.close()
