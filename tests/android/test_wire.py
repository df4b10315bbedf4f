"""The wire protocol, spoken by hand to a phone that the test serves itself."""

import io
import socket
import struct
import threading
from contextlib import contextmanager, suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.adb_server import wire
from phoneworld.adb_server.wire import Message, ProtocolError, read_message
from support.adb import served_slate


@pytest.fixture(scope="module")
def served():
    with served_slate() as phone:
        yield phone


@contextmanager
def peer(served, version=wire.VERSION, max_payload=wire.MAX_PAYLOAD):
    host, port = served.serial.split(":")
    with socket.create_connection((host, int(port)), 60) as channel, channel.makefile("rb") as reader:
        if version:
            channel.sendall(Message(wire.CONNECT, version, max_payload, b"host::").encode(True))
            assert read_message(reader.read).payload.startswith(b"device::")
        yield channel, reader


def fetch(channel, reader, service):
    channel.sendall(Message(wire.OPEN, 7, 0, service + b"\0").encode())
    parts = []
    while (message := read_message(reader.read)).command != wire.CLOSE:
        if message.command == wire.WRITE:
            parts.append(message.payload)
            channel.sendall(Message(wire.OKAY, 7, message.arg0).encode())
    return parts


WORD = st.integers(0, 2**32 - 1)


@given(st.builds(Message, WORD, WORD, WORD, st.binary()), st.integers(0, 200))
def test_a_message_reads_back_whole_or_not_at_all(message, cut):
    data = message.encode()
    assert read_message(io.BytesIO(data).read) == message
    with pytest.raises(EOFError):
        read_message(io.BytesIO(data[: cut % len(data)]).read)


def test_an_oversize_payload_is_refused_unread():
    header = struct.pack("<6I", wire.WRITE, 1, 1, 2**31, 0, wire.WRITE ^ 0xFFFFFFFF)
    with pytest.raises(ProtocolError, match="over the limit"):
        read_message(io.BytesIO(header).read)


def test_an_old_client_gets_small_parts_and_checksums(served):
    with peer(served, 0x01000000, 4096) as (channel, reader):
        parts = fetch(channel, reader, b"exec:screencap")
        assert max(map(len, parts)) == 4096 and sum(map(len, parts)) == 16 + 180 * 400 * 4
        channel.sendall(Message(wire.OPEN, 8, 0, b"exec:echo a\0").encode(True))
        read_message(reader.read)
        assert struct.unpack("<6I", reader.read(24))[4] == sum(b"a\n")


@pytest.mark.parametrize("service", [b"reverse:list-forward", b"root:", b"reboot:", b"jdwp", b"framebuffer:"])
def test_other_services_are_refused(served, service):
    with peer(served) as (channel, reader):
        channel.sendall(Message(wire.OPEN, 7, 0, service).encode())
        assert read_message(reader.read) == Message(wire.CLOSE, 0, 7)


def test_the_control_port_cannot_be_reached_through_adb(served):
    with peer(served) as (channel, reader):
        channel.sendall(Message(wire.OPEN, 7, 0, b"tcp:" + served.control.rpartition(":")[2].encode()).encode())
        assert read_message(reader.read) == Message(wire.CLOSE, 0, 7)


def test_nothing_runs_before_the_handshake(served):
    with peer(served, version=None) as (channel, reader):
        channel.sendall(Message(wire.OPEN, 7, 0, b"shell:input tap 1 1").encode())
        assert reader.read() == b""
    assert served.android.device.actions == []


def noise(rng):
    paths = [b"/sdcard/a", b"/sdcard", b"/sdcard/a,420", b"", b"\xff\0", b"../" * 400]
    kind, path = rng.choice([b"STAT", b"LIST", b"RECV", b"SEND", b"DATA", b"DONE", b"QUIT", b"STA2"]), rng.choice(paths)
    request = kind + struct.pack("<I", rng.choice([len(path)] * 5 + [0, 2**32 - 1])) + path
    command = rng.choice([wire.OPEN] * 2 + [wire.WRITE] * 6 + [wire.OKAY] * 4 + [wire.CLOSE, wire.CONNECT, 0])
    services = [b"sync:", b"sync:", b"shell,v2:wm size", b"exec:" + rng.randbytes(9), rng.randbytes(5)]
    payload = rng.choice(services) if command == wire.OPEN else request
    data = bytearray(Message(command, rng.randrange(4), rng.randrange(4), payload).encode())
    if rng.random() < 0.02:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return data


def test_noise_crashes_no_thread_and_the_phone_still_answers(served, monkeypatch, capsys):
    crashes, rng = [], Random(6)
    monkeypatch.setattr(threading, "excepthook", crashes.append)
    for _ in range(150):
        with peer(served) as (channel, reader), suppress(OSError):
            channel.sendall(b"".join(noise(rng) for _ in range(25)))
            channel.shutdown(socket.SHUT_WR)
            reader.read()
    with peer(served) as (channel, reader):
        assert fetch(channel, reader, b"shell:wm size") == [b"Physical size: 180x400\n"]
    assert crashes == [] and "Traceback" not in capsys.readouterr().err
