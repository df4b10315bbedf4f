"""From checks to a verdict. Success is the goal holding with nothing else that matters changed."""

from collections import Counter
from collections.abc import Sequence

from phoneworld.state import Change
from phoneworld.verdict import Finding, Verdict
from phoneworld.verifiers.checks import Check, Claims
from phoneworld.verifiers.matching import Allow
from phoneworld.verifiers.outcome import Outcome


def grade(outcome: Outcome, goal: Check, may_change: Sequence[Allow] = (), milestones: Sequence[Check] = ()) -> Verdict:
    claims: Claims = {}
    findings = goal.examine(outcome, claims)
    passed = sum(finding.passed for finding in findings)
    # Reaching a later milestone, or the goal, often undoes an earlier one, as ordering empties the cart.
    reached, achieving = len(milestones), passed == len(findings) or any(claims.values())
    while reached and not achieving and not _holds(milestones[reached - 1], outcome):
        reached -= 1
    progress = (passed + reached) / (len(findings) + len(milestones))
    finish = outcome.finish
    if finish and finish.status != "done" and not any(check.status for check in goal.leaves()):
        findings.append(Finding("the finish status", False, "done", finish.status))
    strays = tuple(map(str, side_effects(outcome.changes, claims, may_change)))
    success = finish is not None and not strays and all(finding.passed for finding in findings)
    return Verdict(success, progress, tuple(findings), strays)


def _holds(check: Check, outcome: Outcome) -> bool:
    return all(finding.passed for finding in check.examine(outcome, {}))


def side_effects(changes: list[Change], claims: Claims, may_change: Sequence[Allow]) -> list[Change]:
    strays, added = [], Counter[Allow]()
    for change in changes:
        claimed = claims.get((type(change.row), change.row.id))
        if claimed is not None:
            change = change._replace(fields=tuple(name for name in change.fields if name not in claimed))
            if not change.fields:
                continue
        is_new = change.kind == "added"
        allow = next((a for a in may_change if a.covers(change) and not (is_new and added[a] >= a.most)), None)
        if allow is None:
            strays.append(change)
        elif is_new:
            added[allow] += 1
    return strays
