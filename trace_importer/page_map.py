"""Where each page goes on the report's map, and the curves between them."""

from collections import defaultdict
from typing import NamedTuple

import networkx as nx

from phoneworld.trace_importer.spec import AppSpec, Page

WIDTH, GAP_X, GAP_Y, LABEL, MARGIN = 84, 86, 18, 30, 16
MOST_PAGES = 80


class Node(NamedTuple):
    page: Page
    x: int
    y: int


class Curve(NamedTuple):
    path: str
    title: str
    recorded: bool
    forward: bool


class PageMap(NamedTuple):
    width: int
    height: int
    thumbnail: tuple[int, int]
    nodes: list[Node]
    curves: list[Curve]


def page_map(spec: AppSpec, graph: "nx.DiGraph[str]") -> PageMap:
    """The most visited pages, in columns by their distance from the first."""
    pages = {page.id: page for page in spec.pages}
    first = next(page for page in spec.pages if any(screen.id == spec.start for screen in page.screens))
    shown = {first.id, *sorted(pages, key=lambda id: -pages[id].visits)[: MOST_PAGES - 1]}
    graph = nx.DiGraph(graph.subgraph(shown))
    depths: dict[str, int] = {}
    for root in (first.id, *(id for id in pages if id in shown)):
        if root not in depths:
            depths = dict(nx.single_source_shortest_path_length(graph, root)) | depths
    across, down = next(screen.size for screen in first.screens)
    height, rows = min(round(WIDTH * down / across), 240), defaultdict[int, int](int)
    nodes = {}
    for id in dict.fromkeys((*nx.dfs_preorder_nodes(graph, first.id), *(id for id in pages if id in shown))):
        column = depths[id]
        nodes[id] = Node(pages[id], MARGIN + column * (WIDTH + GAP_X), MARGIN + rows[column] * (height + LABEL + GAP_Y))
        rows[column] += 1
    curves = [
        _curve(nodes[a], nodes[b], height, edge["count"])
        for a, b, edge in graph.edges(data=True)
        if a != b and (edge["count"] or depths[b] > depths[a])
    ]
    size = (2 * MARGIN + (max(rows) + 1) * (WIDTH + GAP_X), MARGIN + max(rows.values()) * (height + LABEL + GAP_Y))
    return PageMap(*size, (WIDTH, height), list(nodes.values()), curves)


def _curve(a: Node, b: Node, height: int, count: int) -> Curve:
    forward = b.x > a.x
    x, y = a.x + (WIDTH if b.x >= a.x else 0), a.y + height * (2 if forward else 3) // 5
    x2, y2 = b.x + (0 if forward else WIDTH), b.y + height * (2 if forward else 3) // 5
    bend, bend2 = (GAP_X // 2 * way for way in (1 if b.x >= a.x else -1, -1 if forward else 1))
    path = f"M{x},{y} C{x + bend},{y} {x2 + bend2},{y2} {x2},{y2}"
    return Curve(path, f"{a.page.name} → {b.page.name}: recorded {count} times", count > 0, forward)
