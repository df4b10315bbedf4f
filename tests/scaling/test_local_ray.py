import socket

import psutil
import pytest

from phoneworld.agents import AgentSpec
from phoneworld.errors import MachineryFault
from phoneworld.rollouts import Job, open_runner
from support.cluster import private_ray
from support.policies import small_groceries, wait_until


@pytest.mark.slow
def test_a_private_cluster_stays_on_loopback_and_ends_with_its_runner():
    before = set(psutil.Process().children(recursive=True))
    with private_ray() as ray:
        with open_runner(small_groceries, ray="local", workers=1) as runner:
            assert [rollout.reward for rollout in runner.run(AgentSpec("solution"), [Job(None, 0)])] == [1]
            started = set(psutil.Process().children(recursive=True)) - before
            sockets = [each for process in started for each in process.net_connections()]
            assert {each.laddr.ip.removeprefix("::ffff:") for each in sockets} == {"127.0.0.1"}
            assert not [process for process in started if "dashboard.py" in " ".join(process.cmdline())]
        assert not ray.is_initialized()
    wait_until(lambda: not started & set(psutil.Process().children(recursive=True)))


def test_an_address_where_no_cluster_listens_is_refused_at_once():
    with private_ray(), socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(MachineryFault, match=r"cannot join the Ray cluster.*refused"):
            open_runner(small_groceries, ray="{}:{}".format(*silent.getsockname()))
