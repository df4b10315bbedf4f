"""What an RL stage records of each episode, and the figures and warnings that follow from those records."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import fsum
from statistics import fmean

from phoneworld.buddy.engine import Metrics
from phoneworld.buddy.groups import Group, scored
from phoneworld.buddy.policy import Reply
from phoneworld.datasets.sampler import Outcome, groups_of, has_signal
from phoneworld.rollouts import Rollout

WATCHED_GROUPS = 30
LEAST_SIGNAL = 0.1


class Played(Outcome):
    """A scored episode: a line of `logs/STAGE.episodes.jsonl`. It counts only the policy's own steps."""

    step: int
    """The update that learnt from it."""
    side: str
    app: str
    replacement: bool = False
    steps: int
    bad_actions: int = 0
    cut_off: int = 0
    """Replies that reached `max_reply_tokens`."""
    out_of_steps: bool = False
    overflow: bool = False
    tokens: int
    surprise: float
    """The negative log-probability of all its tokens."""


def replies_of(rollout: Rollout) -> list[Reply]:
    """The policy's own steps, with a hint but without the rest of a head start."""
    return [turn.decision for turn in rollout.turns if isinstance(turn.decision, Reply)]


def played(group: Group, step: int, side: str, app: str) -> list[Played]:
    return [
        Played(
            **group.start._asdict(),
            reward=rollout.reward,
            success=rollout.verdict.success,
            step=step,
            side=side,
            app=app,
            replacement=group.is_replacement,
            steps=len(replies := replies_of(rollout)),
            bad_actions=sum(bool(turn.error) for turn in rollout.turns),
            cut_off=sum(reply.cut_off for reply in replies),
            out_of_steps=rollout.truncated and not rollout.overflow,
            overflow=bool(rollout.overflow),
            tokens=sum(len(reply.log_probs) for reply in replies),
            surprise=-sum(sum(reply.log_probs) for reply in replies),
        )
        for rollout in scored(group.rollouts)
    ]


def figures(side: str, episodes: Sequence[Played], dropped: int) -> Metrics:
    """One update's figures for one side. Episodes with a head start are easier, so they count apart."""
    found: Metrics = {"episodes": len(episodes), "dropped": dropped}
    if episodes:
        steps, tokens = (max(sum(getattr(each, name) for each in episodes), 1) for name in ("steps", "tokens"))
        found |= {
            "groups": len(groups_of(episodes)),
            "replaced": len({each.start for each in episodes if each.replacement}),
            "no_signal": no_signal(episodes),
            # The mean surprise at sampled tokens estimates the entropy, and needs no logits from an inference server.
            "entropy": fsum(each.surprise for each in episodes) / tokens,
            "bad_actions": sum(each.bad_actions for each in episodes) / steps,
            "cut_off": sum(each.cut_off for each in episodes) / steps,
            "out_of_steps": fmean(each.out_of_steps for each in episodes),
            "overflow": sum(each.overflow for each in episodes),
        }
    if helped := [each for each in episodes if each.head_start]:
        found |= {"helped": len(helped), "helped_success": fmean(each.success for each in helped)}
        found |= {"head_start": fmean(each.head_start for each in helped)}
    if alone := [each for each in episodes if not each.head_start]:
        found |= {name: fmean(getattr(each, name) for each in alone) for name in ("reward", "success", "steps")}
        found |= _success_by(alone, lambda each: f"app/{each.app}") | _success_by(alone, lambda e: f"task/{e.task}")
    return {f"{side}/{name}": value for name, value in found.items()}


def no_signal(episodes: Sequence[Played]) -> float:
    """The share of groups whose rewards were all equal."""
    return fmean(not has_signal([each.reward for each in group]) for group in groups_of(episodes).values())


def _success_by(episodes: Sequence[Played], key: Callable[[Played], str]) -> Metrics:
    wins = defaultdict(list)
    for each in episodes:
        wins[key(each)].append(each.success)
    return {name: fmean(wins[name]) for name in sorted(wins)}


def is_enough_to_judge(updates: Iterable[Sequence[Played]]) -> bool:
    return sum(len(groups_of(episodes)) for episodes in updates) >= WATCHED_GROUPS


def why_nothing_is_learnt(episodes: Sequence[Played]) -> str:
    """The likely cause and its cure, or nothing if enough of these episodes' groups gave a signal."""
    if not episodes or (share := no_signal(episodes)) < 1 - LEAST_SIGNAL:
        return ""
    steps = max(sum(each.steps for each in episodes), 1)
    alone = [each for each in episodes if not each.head_start] or episodes
    if fmean(each.success for each in alone) > 0.9:
        cause = "The policy already wins nearly all of them: add harder tasks, or stop."
    elif fmean(each.overflow for each in episodes) > 0.3:
        cause = "Prompts outgrow the model's context: lower policy.dialect.max_pixels, screenshots or window."
    elif sum(each.cut_off for each in episodes) / steps > 0.3:
        cause = "Replies are cut off before they end: raise policy.max_reply_tokens, or train longer in sft."
    elif sum(each.bad_actions for each in episodes) / steps > 0.3:
        cause = "Many replies hold no valid action: train longer in sft, or lower grpo.temperature."
    elif fmean(each.success for each in alone) < 0.1:
        cause = 'The policy wins almost none: give sft more data, or try easier tasks or the reward "progress".'
    else:
        cause = "It plays each task the same way every time: raise grpo.temperature."
    return f"{share:.0%} of {len(groups_of(episodes))} groups had equal rewards. {cause}"
