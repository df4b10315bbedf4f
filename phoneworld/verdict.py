"""How an episode stands, and why."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Finding:
    """The result of one sub-goal of a task. `check` names it, and `expected` and `found` are words for a reader."""

    check: str
    passed: bool
    expected: str = ""
    found: str = ""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The grade of an episode as it stands, with the reasons.

    `success` says that the agent finished, the goal holds, and nothing else that matters changed. `progress` is the
    share of sub-goals and milestones reached, from 0 to 1, and `findings` has the result of each sub-goal.

    `side_effects` describes each change that the task did not ask for. A change that a failed finding describes, such
    as an order for the wrong dish, is counted in `wrong_changes` instead.

    `graded` is False where nothing can judge the episode. On a track, `scores` holds those of its scores that apply.
    """

    success: bool = False
    progress: float = 0.0
    findings: tuple[Finding, ...] = ()
    side_effects: tuple[str, ...] = ()
    graded: bool = True
    scores: dict[str, float] = field(default_factory=dict)
    wrong_changes: int = 0

    @property
    def unwanted_changes(self) -> int:
        """How many changes would have to be undone: the side effects and the wrong changes."""
        return len(self.side_effects) + self.wrong_changes

    @property
    def reasons(self) -> list[str]:
        """Why it is not a success: a line for each failed finding and each side effect."""
        failed = [f"{f.check}: expected {f.expected}, found {f.found}" for f in self.findings if not f.passed]
        return failed + [f"side effect: {effect}" for effect in self.side_effects]

    def to_dict(self) -> dict[str, Any]:
        """Returns the fields and `reasons` as plain data that can be written as JSON."""
        findings = [asdict(finding) for finding in self.findings]
        return asdict(self) | {"findings": findings, "side_effects": list(self.side_effects), "reasons": self.reasons}

    @staticmethod
    def from_dict(told: dict[str, Any]) -> "Verdict":
        """Returns the verdict that `to_dict` was called on."""
        findings, effects = tuple(Finding(**finding) for finding in told["findings"]), tuple(told["side_effects"])
        rest = (told["graded"], told["scores"], told.get("wrong_changes", 0))
        return Verdict(told["success"], told["progress"], findings, effects, *rest)
