import pytest

from phoneworld.actions import Action
from phoneworld.apps.xianyu.content import Market
from phoneworld.apps.xianyu.haggling import rounds
from phoneworld.apps.xianyu.parts import SumInput
from phoneworld.apps.xianyu.records import Message, Order
from phoneworld.envs.simulated import SimulatedEnv

ITEM = Market(0).item(0)._replace(price=20000, floor=16000)


@pytest.mark.parametrize(
    ("offers", "answers"),
    [
        ([99], [("refused", 200)]),
        ([100, 100, 101], [("countered", 180), ("held", 180), ("final", 160)]),
        ([170, 160], [("accepted", 170), ("accepted", 160)]),
        ([170, 120], [("accepted", 170), ("countered", 170)]),
        ([160, 120, 10], [("accepted", 160), ("final", 160), ("refused", 160)]),
    ],
)
def test_a_seller_comes_down_by_the_rule_and_never_goes_back_up(offers, answers):
    assert [(it.verdict, it.price / 100) for it in rounds(ITEM, [yuan * 100 for yuan in offers])] == answers


def test_a_firm_seller_takes_nothing_off():
    assert list(rounds(ITEM._replace(floor=20000), [19900])) == [("firm", 20000)]


@pytest.mark.parametrize("text", ["0", "-5", "1e3", "15.001", "10", "20"])
def test_a_sum_must_be_plain_and_between_its_bounds(text):
    rule = SumInput("sum", "Sum", above=1000, below=2000).rule
    assert rule(text) and rule("19.99") is None


@pytest.mark.parametrize(("elsewhere", "reward"), [(False, 1), (True, 0)])
def test_further_offers_are_free_only_to_the_seller_in_question(elsewhere, reward):
    env = SimulatedEnv(["xianyu"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": "xianyu.haggle_and_buy"})
    state = env.device.world.state
    for action in env.solution():
        if action.type == "finish":
            break
        env.step(action)
    state.add(Message(item=state.all(Order)[-1].item + elsewhere, cents=100))
    assert env.step(Action("finish", status="done"))[1] == reward
