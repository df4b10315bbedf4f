"""Routes through the share sheet, which the templates' own solutions do not take."""

import pytest

from phoneworld.actions import Action
from phoneworld.apps.jd import invoices
from phoneworld.apps.mail.post import Party
from phoneworld.apps.mail.records import Email
from phoneworld.apps.weibo import composing
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features import save_to_phone, share_files
from phoneworld.phone import Do
from phoneworld.tasks import Open, Tap, Type
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tasks.expenses.shared import FROM_SHARE_SHEET
from phoneworld.tasks.families import share_to
from phoneworld.tasks.families.files import finish_picking
from phoneworld.tasks.mail import shared as post
from phoneworld.tasks.weibo.shared import SEND


@pytest.fixture(params=["zh", "en"])
def env(request):
    return SimulatedEnv(task="cross.*", locale=request.param, screenshot=False)


def begin(env, name):
    env.begin(2, {"task": f"cross.{name}"})
    return list(env.referee.task.solution)


def play(env, moves):
    for move in moves:
        for action in Solver(env.device).play(move):
            env.act(action)
    env.act(Action("finish"))
    return env.verdict.reasons


def test_an_invoice_may_be_shared_in_a_new_email(env):
    moves = begin(env, "jd_invoice_for_finance")
    asked = env.device.world.state.all(Email)[-1]
    saving = max(at for at, move in enumerate(moves) if isinstance(move, Open)) - 1
    order = moves[saving].target.args[0]
    writing = post.fill([Party("", asked.sender)], "发票 Invoice")
    assert (
        play(env, [*moves[:saving], Tap(Do(invoices.use_pdf, order, "share")), share_to("mail"), *writing, post.SEND])
        == []
    )


def test_a_received_photo_may_be_shared_straight_to_weibo(env):
    moves = begin(env, "received_photo_onto_weibo")
    text = next(move for move in moves if isinstance(move, Type) and move.field == composing.TEXT)
    viewing = moves[: moves.index(Tap(save_to_phone))]
    assert play(env, [*viewing, Tap(share_files), share_to("weibo"), text, SEND]) == []


def test_a_received_receipt_may_be_shared_straight_to_expenses(env):
    moves = begin(env, "sent_receipt_into_expenses")
    viewing, form = moves[: moves.index(Tap(save_to_phone))], moves[moves.index(Tap(finish_picking)) + 1 :]
    assert play(env, [*viewing, Tap(share_files), *FROM_SHARE_SHEET, *form]) == []
