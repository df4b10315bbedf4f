"""Moves, checks and planted rows for tasks that use Settings. Moves start on the app's first screen."""

from random import Random

from phoneworld.apps.settings.app import Peer, Setting, Value, put, setting
from phoneworld.apps.settings.connections import enter_password, network, try_password, wifi
from phoneworld.apps.settings.content import CHOICES, LEVELS
from phoneworld.apps.settings.controls import choices, choose
from phoneworld.apps.settings.permissions import app_info, app_list, permission, set_grant
from phoneworld.apps.settings.topics import TOPICS
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Slide, Tap, Type
from phoneworld.verifiers import AllOf, Check, Like, Updated


def plant_setting(world: World, key: str, value: Value) -> Setting:
    return world.state.update(setting(world.state, key), value=value)


def open_page_of(key: str) -> Move:
    return Tap(next(screen for screen, topic in TOPICS.items() if key in topic.keys))


def set_value(key: str, value: Value) -> list[Move]:
    """On the setting's own page."""
    if key in LEVELS:
        return [Slide(Do(put, key, value))]
    return [Tap(Go(choices, key)), Tap(Do(choose, key, value))] if key in CHOICES else [Tap(Do(put, key, value))]


def change_setting(key: str, value: Value) -> list[Move]:
    """For a switch, a level or a choice that has another value now."""
    return [open_page_of(key), *set_value(key, value)]


def setting_is(world: World, key: str, value: Value | Like) -> Check:
    return Updated(setting(world.state, key), value=value)


def new_network(world: World, rng: Random) -> Peer:
    """One that needs its password."""
    return rng.choice([peer for peer in world.state.all(Peer, kind="wifi", saved=False) if peer.password])


def join_network(peer: Peer) -> list[Move]:
    return [Tap(wifi), Tap(Go(enter_password, peer.id)), Type("password", peer.password), Tap(try_password)]


def network_joined(world: World, peer: Peer) -> Check:
    return AllOf(Updated(peer, saved=True), setting_is(world, "wifi_network", peer.name))


def show_password(peer: Peer) -> list[Move]:
    """For a saved network."""
    return [Tap(wifi), Tap(Go(network, peer.id)), Tap(Set("shown", True))]


def set_permission(app_id: str, name: str, grant: str) -> list[Move]:
    return [
        Tap(app_list),
        Tap(Go(app_info, app_id)),
        Tap(Go(permission, app_id, name)),
        Tap(Do(set_grant, app_id, name, grant)),
    ]
