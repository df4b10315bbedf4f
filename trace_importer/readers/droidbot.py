"""DroidBot and Kea runs: a graph of states, laid out as one recording with gaps.

Two accounts of a run exist. `utg.js` names the states that the explorer chose each event on and then settled in,
but omits events that changed nothing. The event log has every event in order, but its own captures of the screen
are often taken mid-transition and never saved. So the log gives the order, and the graph corrects its ends.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import Field

from phoneworld.errors import BadAction, InputError
from phoneworld.storage.files import parse_json, resolve_inside, validate
from phoneworld.trace_importer.readers.droidbot_events import Event, acted_on, parse_event, signature
from phoneworld.trace_importer.readers.droidbot_states import STATE_FOLDERS, DroidBotView, State, read_states
from phoneworld.trace_importer.readers.fields import Box, Loose, Text
from phoneworld.trace_importer.readers.folders import Folder
from phoneworld.trace_importer.readers.gestures import CoordinateSpace
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.recording import Frame, Recording


class _Logged(Loose):
    event: Event
    start_state: Text = ""
    stop_state: Text = ""
    event_str: Text = ""


class _GraphEvent(Loose):
    event_str: Text
    event_type: Text = ""


class _GraphEdge(Loose):
    start: Text = Field(alias="from")
    to: Text
    events: tuple[_GraphEvent, ...] = ()
    event_type: Text = ""
    """Some forks list no events, but put one event's type and bounds on the edge itself."""
    bounds: Box | None = None
    text: Text = ""


class _GraphNode(Loose):
    id: Text
    image: Text = ""
    package: Text = ""


class _Graph(Loose):
    nodes: tuple[_GraphNode, ...] = ()
    edges: tuple[_GraphEdge, ...] = ()
    app_package: Text = ""


@dataclass(frozen=True)
class _Edge:
    start: str
    event: Event
    stop: str
    file: Path
    number: int
    """The event's place in the log, or the edge's in the graph, from 1."""


def is_episode(folder: Folder) -> bool:
    return "utg.js" in folder or any(
        file.name.lower().startswith("state_") for name in STATE_FOLDERS for file in folder.folder(name).files(".json")
    )


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path)
    states = read_states(source, folder)
    graph = _read_graph(source, folder, states)
    log = []
    for file in folder.folder("events").files(".json"):
        with source.skipping(file):
            log.append((file, validate(_Logged, source.json(file), file)))
    edges = _edges(source, log, graph, states, folder / "utg.js")
    format = "kea" if any(name in folder for name in STATE_FOLDERS[1:]) else "droidbot"
    yield source.recording(path, format, _frames(source, edges, states), app=graph.app_package)


def _read_graph(source: Source, folder: Folder, states: dict[str, State]) -> _Graph:
    """Reads the graph in `utg.js`, and adds to `states` those of which only the screenshot is left."""
    file, graph = folder / "utg.js", _Graph()
    if "utg.js" in folder:
        with source.skipping(file):
            text = source.text(file)
            graph = validate(_Graph, parse_json(text[max(text.find("{"), 0) :].rstrip().rstrip(";"), file), file)
    reported = {item.file for item in source.skipped}
    for node in graph.nodes:
        if node.id not in states and node.image:
            with source.skipping(file):
                image = resolve_inside(folder.path, node.image, file)
                if image.is_file() and str(image) not in reported:
                    frame = replace(source.frame(image), package=node.package)
                    states[node.id] = State(CoordinateSpace(*frame.size), frames=[frame])
    return graph


def _edges(
    source: Source, log: list[tuple[Path, _Logged]], graph: _Graph, states: dict[str, State], graph_file: Path
) -> list[_Edge]:
    settled: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    unlogged = {}
    edges, asides = [], []
    for number, edge in enumerate(graph.edges, 1):
        if not edge.events:
            view = edge.bounds and DroidBotView(bounds=edge.bounds)
            own = Event(event_type=edge.event_type, view=view, text=edge.text)
            asides.append(_Edge(edge.start, own, edge.to, graph_file, number))
        for event in edge.events:
            settled[signature(event.event_str)][edge.start].append(edge.to)
            unlogged[edge.start, signature(event.event_str), edge.to] = number, event
    current = ""
    for place, (file, logged) in enumerate(log):
        name, start, stop = signature(logged.event_str), logged.start_state, logged.stop_state
        following = log[place + 1][1].start_state if place + 1 < len(log) else stop
        chosen_on = next((state for state in (start, current) if state in settled.get(name, {})), None)
        if chosen_on is not None:
            stops = settled[name][chosen_on]
            stop = next((state for state in (following, stop) if state in stops), stops[0])
            unlogged.pop((chosen_on, name, stop), None)
            if start != chosen_on and _shows_target(source, states.get(start), logged.event):
                asides.append(_Edge(start, logged.event, stop, file, place + 1))
            start, current = chosen_on, stop
            if stop not in states and logged.stop_state != start:
                stop = logged.stop_state
        elif stop == start != following:
            # The screen had not changed yet when it was captured.
            stop = ""
        elif stop in states:
            current = stop
        edges.append(_Edge(start, logged.event, stop, file, place + 1))
    for (start, _, stop), (number, event) in unlogged.items():
        with source.skipping(graph_file):
            rebuilt = Event()
            if start in states:
                rebuilt = parse_event(event.event_type, event.event_str, states[start], graph_file)
            edges.append(_Edge(start, rebuilt, stop, graph_file, number))
    return edges + asides


def _shows_target(source: Source, state: State | None, event: Event) -> bool:
    """Whether a screen that moved on between the choice of an event and its sending still had the view."""
    if state and state.file and event.view:
        with source.skipping(state.file):
            return any(view.bounds == event.view.bounds for view in state.views())
    return False


def _frames(source: Source, edges: list[_Edge], states: dict[str, State]) -> list[Frame]:
    frames: list[Frame] = []
    visits: Counter[str] = Counter()
    current = None

    def visit(name: str) -> None:
        nonlocal current
        saved = states[name].frames
        frames.append(saved[min(visits[name], len(saved) - 1)])
        visits[name] += 1
        current = name

    for edge in edges:
        try:
            if edge.start not in states:
                raise InputError("the screen that it was taken on was not saved")
            if edge.start != current:
                visit(edge.start)
            if edge.stop not in states:
                raise InputError("the screen that it led to was not saved")
            frames[-1] = acted_on(frames[-1], states[edge.start].screen, edge.event, edge.file)
            visit(edge.stop)
        except (InputError, BadAction) as error:
            reason = error.reason if isinstance(error, InputError) else error
            source.skip(InputError(f"step {edge.number}: {reason}; the action is dropped"), edge.file, edge.number)
    return frames + [frame for name, state in states.items() for frame in state.frames[visits[name] :]]
