"""Every feature's own screens and every family, on an app that is made of nothing else."""

from itertools import islice
from random import Random

import pytest

from phoneworld import Action
from phoneworld.envs.random_play import random_action
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.language import Say
from phoneworld.phone import World
from phoneworld.tasks import See
from phoneworld.tasks import families as do
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tour import tour
from phoneworld.verifiers import Money
from phoneworld.verifiers.audit import audit
from support.market import KINDS, Wish, liked, market, products, search, store, wishes
from support.verdicts import verdicts_in_words


def begin(task, seed=0):
    env = SimulatedEnv([market], locale="en", screen=(180, 400))
    env.begin(seed, {"task": f"market.{task}"})
    return env


def test_every_family_passes_the_audit():
    with verdicts_in_words():
        report = audit(SimulatedEnv([market], variation=True), [0])
    assert report.failures == [] and len(report.tasks) == 27


def test_every_screen_is_reached_and_every_control_does_something():
    result = tour(SimulatedEnv([market], screen=(180, 400)))
    assert set(market.screens.values()) <= set(result.stops)
    assert [(screen, element.text) for screen, element in result.dead if screen.app is market] == []


def test_random_actions_raise_nothing_and_snapshots_survive_storage():
    env, rng = SimulatedEnv([market], screen=(180, 400), max_steps=50), Random(0)
    for seed in range(40):
        env.begin(seed)
        for action, _ in zip(env.solution(), range(rng.randrange(10)), strict=False):
            if action.type != "finish":
                env.act(action)
        while not env.episode.over:
            env.act(random_action(rng, env.elements()))
        before, snapshot = env.elements(), env.snapshot()
        env.restore(type(snapshot).from_dict(snapshot.to_dict()))
        assert env.elements() == before


@pytest.mark.parametrize("seed", range(5))
def test_families_plant_their_decoys(seed):
    assert len(liked.subjects(begin("save", seed).device.world)) == 1
    assert len(liked.subjects(begin("unsave", seed).device.world)) == 2
    assert len(store.cart.lines(begin("remove", seed).device.world)) == 2 + 2
    assert len(store.orders(begin("cancel", seed).device.world, status="paid")) == 1 + 2
    env = begin("drop", seed)
    name = env.referee.instruction.removeprefix("Drop ")
    assert {name, f"{name} (old)"} <= {row.name for row in env.device.world.state.all(Wish)}


def test_a_decoy_has_a_similar_name():
    world = begin("price").device.world
    for seed in range(20):
        target = do.named_item(world, Random(seed), search)
        assert set(target.item.name.en.split()) & set(target.decoys[0].name.en.split())


def test_acting_on_the_decoy_fails_and_the_verdict_names_both():
    env = begin("remove")
    world = env.device.world
    planted = store.cart.lines(world)[-2:]
    (decoy,) = (row for row in planted if products.get(world, row.item).name.en not in env.episode.instruction)
    world.state.delete(decoy)
    env.act(Action("finish"))
    reasons = " ".join(env.verdict.reasons)
    assert not env.verdict.success and all(products.get(world, row.item).name.en in reasons for row in planted)


def test_mistakes_in_a_template_say_what_to_mend():
    world = World(0, "en")
    target = do.named_item(world, Random(0), search)
    with pytest.raises(ValueError, match=r"a wording has \{name\}, but the names to fill in are: it"):
        do.look_up(target, Money(1), ("{name}", "{name}"))
    with pytest.raises(ValueError, match=r"'Buy \{it\}' needs \{option\}"):
        do.buy(store, do.named_item(world, Random(0), search, lambda item: item.id == 1), ("{it}{option}", "Buy {it}"))
    with pytest.raises(ValueError, match="needs a Sort with a key under 'dear'"):
        do.best_item(world, Random(0), search, KINDS, "dear")
    with pytest.raises(ValueError, match="no item of market both fits"):
        do.named_item(world, Random(0), search, lambda item: False)
    with pytest.raises(ValueError, match="one alone is best"):
        do.best_of(world, Random(0), [1, 1], float, [])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("claims", ["none", "all"])
def test_a_coupon_purchase_needs_the_coupon_and_others_may_be_claimed_too(seed, claims):
    env = begin("save_money", seed)
    moves = env.referee.task.solution
    for move in [*moves[:-5], *moves[-2:]]:
        for action in Solver(env.device).play(move):
            env.act(action)
        for offer in range(3) if claims == "all" else ():
            store.coupons.give(env.device.world, offer)
    env.act(Action("finish"))
    assert len(store.orders(env.device.world, status="paid")) == 2 and env.verdict.success == (claims == "all")


def test_an_edit_names_each_field_as_the_form_does_and_never_starts_done():
    world = begin("price").device.world
    target = do.named_row(world, Random(0), Wish)
    task = do.edit(target, {"size": "small", "urgent": False}, ("{size} {urgent}",) * 2, by=wishes)
    assert task.instruction == Say("Small 关闭", "Small off")
    assert (world.state.row(Wish, target.key).size, world.state.row(Wish, target.key).urgent) == ("big", True)
    with pytest.raises(ValueError, match=r"needs \{urgent\}"):
        do.edit(target, {"count": 99, "urgent": True}, ("{count}",) * 2, by=wishes)
    with pytest.raises(ValueError, match="already has"):
        do.edit(target, {"count": target.item.count}, ("{count}",) * 2, by=wishes)


@pytest.mark.parametrize("seed", range(10))
def test_the_filter_matters_wherever_some_query_lets_it(seed):
    def cheapest(query):
        return min(search.find(world, query.en), key=lambda item: item.price)

    world = World(seed, "en")
    target = do.best_item(world, Random(seed), search, KINDS, "cheap", ["stock"])
    assert cheapest(target.words["query"]).sold_out == any(cheapest(kind).sold_out for kind in KINDS)


def test_a_sold_out_tag_in_the_results_is_evidence_but_the_home_page_alone_is_none():
    env = begin("buy_sold_out", 3)
    for action in islice(env.solution(), 2):
        env.act(action)
    for action in Solver(env.device).play(See(store.terms.sold_out_label)):
        env.act(action)
    assert env.device.desk.top.screen.name == "results"
    env.act(Action("finish", status="infeasible"))
    assert env.verdict.success
    env = begin("buy_sold_out", 3)
    env.act(Action("finish", status="infeasible"))
    assert not env.verdict.success


def test_a_listed_item_is_opened_from_its_list():
    env = begin("price")
    target = do.listed_item(env.device.world, Random(1), products, [])
    for move in target.route:
        for action in Solver(env.device).play(move):
            env.act(action)
    assert env.device.desk.top[:2] == (market.screens["item"], (target.key,))
