from dataclasses import replace
from random import Random

import pytest

from phoneworld.actions import Action
from phoneworld.apps.settings import settings
from phoneworld.apps.settings.app import Peer, setting
from phoneworld.apps.settings.connections import forget, network, wifi
from phoneworld.apps.settings.content import PERMISSION_NAMES
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import Go, Permission
from phoneworld.tasks import Act, Open, Tap
from phoneworld.tasks.settings.shared import join_network, new_network, open_page_of, plant_setting, set_permission
from phoneworld.verifiers.audit import audit_task
from support.system_apps import opened, play


def test_a_wrong_password_changes_nothing():
    phone = opened(settings)
    peer, before = new_network(phone.world, Random(0)), phone.world.state.tables
    play(phone, *join_network(replace(peer, password=peer.password.upper())))
    assert (phone.desk.toast, phone.world.state.tables) == ("Wrong password", before)


def test_forgetting_the_network_in_use_disconnects():
    phone = opened(settings)
    state = phone.world.state
    peer = state.find(Peer, name=setting(state, "wifi_network").value)
    play(phone, Tap(wifi), Tap(Go(network, peer.id)), Tap(forget))
    assert setting(state, "wifi_network").value == ""


@pytest.mark.parametrize(("end", "level"), [(700, 80), (50, 0)])
def test_a_swipe_moves_a_slider_within_its_range(end, level):
    phone = opened(settings)
    plant_setting(phone.world, "brightness", 50)
    play(phone, open_page_of("brightness"))
    _, top, _, bottom = next(e.bounds for e in phone.elements() if e.text == "Brightness 50%")
    play(phone, Act(Action("swipe", 500, (top + bottom) // 2, end, (top + bottom) // 2)))
    assert setting(phone.world.state, "brightness").value == level


@pytest.mark.parametrize(("grant", "rows"), [("denied", ["denied"]), ("ask", [])])
def test_a_permission_is_the_row_that_apps_consult(grant, rows):
    phone = opened(settings)
    phone.world.state.add(Permission(app="notes", name="camera", grant="always"))
    play(phone, *set_permission("notes", "camera", grant))
    assert [row.grant for row in phone.world.state.all(Permission)] == rows


def test_the_connected_networks_name_is_no_evidence_that_another_is_absent():
    assert audit_task(SimulatedEnv(["settings"]), "settings.join_absent_wifi", [5, 6, 12]).failures == []


@pytest.mark.parametrize("in_settings", [True, False])
def test_a_further_permission_fails_the_task_unless_a_prompt_asked_for_it(in_settings):
    env = SimulatedEnv(["settings"], screenshot=False)
    env.reset(seed=1, options={"task": "settings.limit_permission"})
    state = env.device.world.state
    name = next(name for name in PERMISSION_NAMES if not state.find(Permission, app="notes", name=name))
    for action in env.solution():
        if action.type == "finish" and in_settings:
            play(env.device, Open(settings), *set_permission("notes", name, "always"))
        elif action.type == "finish":
            state.add(Permission(app="notes", name=name, grant="always"))
        env.step(action)
    assert env.verdict.success is not in_settings
