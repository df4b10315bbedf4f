"""The transition graph, and what follows from it: each page's priority, and the page that the app opens on."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import networkx as nx

from phoneworld.trace_importer.spec import AppSpec, Page

P0_SHARE, P1_SHARE = 0.5, 0.85
"""The most visited pages that make up this share of all visits are P0, and the next ones P1."""
CANDIDATES = 20


def is_destination(page: Page) -> bool:
    return page.kind in ("page", "layer") and not page.outside


def transition_graph(spec: AppSpec) -> "nx.DiGraph[str]":
    """Pages, with an edge wherever links lead from one to another. An edge has its `links` and recorded `count`."""
    page_of = {screen.id: page.id for page in spec.pages for screen in page.screens}
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(page.id for page in spec.pages)
    for page in spec.pages:
        for link in page.links:
            if link.to:
                if not graph.has_edge(page.id, page_of[link.to]):
                    graph.add_edge(page.id, page_of[link.to], links=[], count=0)
                edge = graph.edges[page.id, page_of[link.to]]
                edge["links"].append(link)
                edge["count"] += link.count
    return graph


def rank_pages(paths: Sequence[Sequence[Page]]) -> None:
    """Counts a visit each time a recording arrives on a page. A page seen once is P2, unless all are."""
    pages = {page.id: page for path in paths for page in path}
    for path in paths:
        for place, page in enumerate(path):
            page.visits += place == 0 or page is not path[place - 1]
    ranked = [page for page in pages.values() if is_destination(page)]
    total, passed = sum(page.visits for page in ranked), 0
    counts = Counter(page.visits for page in ranked)
    priorities = {}
    for visits in sorted(counts, reverse=True):
        share = passed / total
        priorities[visits] = (
            "P2" if (visits == 1 and passed) or share >= P1_SHARE else "P0" if share < P0_SHARE else "P1"
        )
        passed += visits * counts[visits]
    if list(priorities.values()).count("P0") > 1 and "P1" not in priorities.values():
        priorities[min(visits for visits, priority in priorities.items() if priority == "P0")] = "P1"
    for page in ranked:
        page.priority = priorities[page.visits]  # type: ignore[assignment]


def first_page(paths: Sequence[Sequence[Page]]) -> Page | None:
    """The start page: one that the launcher opened, or else the first page of a recording that leads to most."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    pages = {page.id: page for path in paths for page in path}
    graph.add_nodes_from(pages)
    launched: Counter[str] = Counter()
    begun: Counter[str] = Counter()
    for path in paths:
        graph.add_edges_from((a.id, b.id) for a, b in pairwise(path))
        inside = [page for page in path if is_destination(page)]
        if first := next((page for page in inside if page.kind == "page"), next(iter(inside), None)):
            begun[first.id] += 1
            launched[first.id] += path[0].outside
    best = max(
        (id for id, _ in begun.most_common(CANDIDATES)),
        key=lambda id: (launched[id], len(nx.descendants(graph, id)), begun[id]),
        default=None,
    )
    return pages[best] if best else None
