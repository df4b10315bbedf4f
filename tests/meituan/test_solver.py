from phoneworld.apps.meituan.browsing import ANY_CUISINE
from phoneworld.apps.meituan.screens.takeaway import category, takeaway
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import Go
from phoneworld.tasks import Tap
from phoneworld.tasks.engine.solver import Solver


def test_a_target_above_is_found_in_a_list_of_hundreds():
    env = SimulatedEnv(["meituan"], screenshot=False, max_steps=100)
    env.begin(0)
    env.device.context.go(takeaway)
    env.act({"type": "swipe", "x": 600, "y": 800, "x2": 600, "y2": 300})
    for action in Solver(env.device).play(Tap(Go(category, "drinks", ANY_CUISINE))):
        env.act(action)
    assert env.device.desk.top.screen is category
