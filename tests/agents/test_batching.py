import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from phoneworld.agents import batching
from phoneworld.agents.batching import Batcher


def test_callers_that_keep_asking_end_up_in_full_batches_and_each_gets_its_own_answer(monkeypatch):
    # Only full batches can then go on, however slow the machine is.
    monkeypatch.setattr(batching, "SHORTEST_WAIT", 60)
    monkeypatch.setattr(batching, "LONGEST_WAIT", 60)
    sizes, everyone = [], threading.Event()

    def run(requests):
        while not sizes and len(batcher._waiting) + len(requests) < 4:
            everyone.wait(0.01)
        sizes.append(len(requests))
        if len(sizes) == 5:
            monkeypatch.setattr(batching, "LONGEST_WAIT", 0.01)
        return [2 * request for request in requests]

    batcher = Batcher(run, 4)
    with ThreadPoolExecutor(4) as threads:
        answers = threads.map(lambda first: [batcher(first + n) for n in range(5)], range(0, 20, 5))
        assert [answer for own in answers for answer in own] == list(range(0, 40, 2))
    assert sizes[1:5] == [4] * 4 and sum(sizes) == 20


def test_an_error_reaches_only_those_it_concerns_and_the_batcher_goes_on():
    def run(requests):
        if "crash" in requests:
            raise RuntimeError("all")
        return [ValueError("one") if request == "bad" else request for request in requests]

    batcher = Batcher(run, 2)
    for request, error in (("bad", ValueError), ("crash", RuntimeError)):
        with pytest.raises(error):
            batcher(request)
    with ThreadPoolExecutor(7) as threads:
        assert list(threads.map(batcher, range(50))) == list(range(50))
