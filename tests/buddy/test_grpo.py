"""Every expected value here is worked out by hand or in plain floats, never by the code under test."""

import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.buddy.grpo import advantages, objective, weigh_replies
from phoneworld.buddy.learner import BuiltInLearner
from phoneworld.buddy.policy import Diverged, Reply, TrainablePolicy, ready, scores_of
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import Descent, Objective


def reply(*tokens, sampled_at=None):
    log_probs = tuple(map(math.log, sampled_at or ()))
    return Reply(None, prompt=None, tokens=tokens, log_probs=log_probs)


class Die(TrainablePolicy):
    """Three tokens with a logit each, whatever the prompt."""

    memory = sample = imitations = stored_examples = save = None

    def __init__(self, chances=(0.5, 0.3, 0.2), micro_batch=2):
        super().__init__(torch.nn.ParameterDict({"logits": torch.tensor(chances).log()}))
        self.micro_batch, self.gradients = micro_batch, []
        self.network["logits"].register_hook(lambda gradient: self.gradients.append(gradient.clone()))

    def score(self, replies, temperature=1.0):
        tokens = [token for each in replies for token in each.tokens]
        return scores_of((self.network["logits"] / temperature).log_softmax(0)[tokens], replies)


@pytest.mark.parametrize(
    ("rewards", "expected"),
    [
        ([1, 0, 0, 0], [1.5, -0.5, -0.5, -0.5]),
        ([1, 0], [0.70711, -0.70711]),
        ([0.2, 1.2, 2.2], [-1, 0, 1]),
        ([1, 1, 1], [0, 0, 0]),
        ([0.1] * 7, [0] * 7),
        ([1], [0]),
        ([], []),
    ],
)
def test_advantages(rewards, expected):
    assert advantages(rewards) == pytest.approx(expected, abs=1e-5)


@given(st.lists(st.integers(0, 5), min_size=2, max_size=16), st.integers(-3, 3), st.integers(1, 9))
def test_advantages_sum_to_zero_and_ignore_the_scale_of_rewards(rewards, shift, scale):
    assert sum(advantages(rewards)) == pytest.approx(0, abs=1e-9)
    assert advantages([shift + scale * r for r in rewards]) == pytest.approx(advantages(rewards), abs=1e-4)


def test_every_step_shares_its_episodes_advantage_and_episodes_weigh_the_same():
    weighted = weigh_replies([[reply(0), reply(1, 2, 0)], [reply(1)]], [1, 0])
    assert [each.advantage for each in weighted] == pytest.approx([0.70711, 0.70711, -0.70711], abs=1e-5)
    assert [each.weight for each in weighted] == [0.25, 0.25, 1]
    assert (
        weigh_replies([[reply(0)], [reply(1)]], [1, 1])
        == weigh_replies([[reply(0)]], [1])
        == weigh_replies([], [])
        == []
    )


def one_token(now, sampled, reference, advantage, kl):
    log_now = torch.tensor([[math.log(now)]], requires_grad=True)
    logs = [torch.tensor([[math.log(chance)]]) for chance in (sampled, reference)]
    terms = objective(log_now, *logs, torch.tensor([[advantage]]), torch.ones(1, 1), clip=0.2, kl=kl)
    terms.loss.backward()
    return *(term.item() for term in terms), log_now.grad.item()


@pytest.mark.parametrize(
    ("now", "advantage", "loss", "clipped", "gradient"),
    [
        (0.44, 2.0, -2.2, 0, -2.2),
        (0.60, 2.0, -2.4, 1, 0),  # raised past 1.2: no more gain
        (0.20, 2.0, -1.0, 0, -1.0),  # lowered though good: still pulled back
        (0.60, -2.0, 3.0, 0, 3.0),
        (0.20, -2.0, 1.6, 1, 0),
    ],
)
def test_clipping(now, advantage, loss, clipped, gradient):
    assert one_token(now, 0.4, now, advantage, kl=0) == pytest.approx((loss, 0, clipped, gradient), abs=1e-6)


def test_kl_of_one_token():
    # 2 - ln 2 - 1, with a slope of 1 - 2.
    assert one_token(0.25, 0.25, 0.5, 0.0, kl=0.1) == pytest.approx((0.0306853, 0.306853, 0, -0.1), abs=1e-6)


def test_the_kl_estimate_averages_to_the_true_kl():
    policy, reference = [0.7, 0.2, 0.1], [0.3, 0.3, 0.4]
    estimate = sum(p * one_token(p, p, q, 0.0, kl=1)[1] for p, q in zip(policy, reference, strict=True))
    true = torch.distributions.kl_divergence(*map(torch.distributions.Categorical, torch.tensor([policy, reference])))
    assert estimate == pytest.approx(true.item(), abs=1e-6)


def test_padding_is_masked():
    log_probs, mask = scores_of(torch.tensor([-1.0, -2.0, -3.0, -4.0]), [reply(0), reply(0, 0, 0)])
    assert log_probs.tolist() == [[-1, 0, 0], [-2, -3, -4]]
    assert mask.tolist() == [[True, False, False], [True, True, True]]


@pytest.mark.parametrize("micro_batch", [1, 2, 3])
def test_a_whole_update_against_plain_arithmetic(micro_batch):
    die = Die((1 / 3, 1 / 3, 1 / 3), micro_batch)
    settings = Objective(kl=0.5, learning_rate=0.1)
    learner = BuiltInLearner(die, settings, ProcessGroup(), anchored=True)
    chances = [0.5, 0.3, 0.2]
    die.set_weights({"logits": torch.tensor(chances).log()})
    won = [reply(0, sampled_at=[0.25]), reply(1, 2, sampled_at=[0.3, 0.4])]
    lost = [reply(2, sampled_at=[0.2])]
    metrics = learner.reinforce(weigh_replies([won, lost], [1, 0]), settings, 0)

    a = 0.5**0.5
    loss, kl, gradient = 0, 0, [0, 0, 0]
    # The token, its share of the batch, the surrogate, and the surrogate's slope. The first is clipped at 1.2.
    for token, share, gain, slope in [
        (0, 1 / 6, 1.2 * a, 0),
        (1, 1 / 6, a, a),
        (2, 1 / 6, a / 2, a / 2),
        (2, 0.5, -a, -a),
    ]:
        ratio = (1 / 3) / chances[token]
        kl += share * (ratio - math.log(ratio) - 1)
        loss -= share * gain
        for other in range(3):
            gradient[other] += share * (0.5 * (1 - ratio) - slope) * ((other == token) - chances[other])
    expected = {"loss": loss + 0.5 * kl, "kl": kl, "clipped": 1 / 6, "grad_norm": math.hypot(*gradient)}
    assert metrics == pytest.approx(expected | {"learning_rate": 0.1}, abs=1e-5)
    assert (sum(die.gradients) / 2).tolist() == pytest.approx(gradient, abs=1e-5)
    # Adam's first step is the learning rate against the gradient's sign, from the current weights.
    moved = [math.log(p) - math.copysign(0.1, g) for p, g in zip(chances, gradient, strict=True)]
    assert die.network["logits"].tolist() == pytest.approx(moved, abs=1e-5)


@pytest.mark.parametrize("passes", [1, 2])
def test_a_hint_counts_as_sampled_before_the_update(passes):
    def learnt(hint):
        die, settings = Die(), Objective(kl=0, learning_rate=0.5, passes=passes)
        weighted = weigh_replies([[hint], [reply(0, sampled_at=[0.5])]], [1, 0])
        metrics = BuiltInLearner(die, settings, ProcessGroup()).reinforce(weighted, settings, 0)
        return [*metrics.values(), *die.network["logits"].tolist()]

    assert learnt(reply(2)) == pytest.approx(learnt(reply(2, sampled_at=[0.2])), abs=1e-6)


def test_later_passes_are_clipped():
    settings = Objective(kl=0, learning_rate=0.5, passes=2)
    weighted = weigh_replies([[reply(0, sampled_at=[0.5])], [reply(1, sampled_at=[0.3])]], [1, 0])
    assert BuiltInLearner(Die(), settings, ProcessGroup()).reinforce(weighted, settings, 0)["clipped"] == pytest.approx(
        1
    )


def test_the_supervised_loss_is_the_mean_over_tokens_and_the_rate_falls():
    learner = BuiltInLearner(Die(), Descent(learning_rate=1e-5, final_learning_rate=1e-6), ProcessGroup())
    metrics = learner.imitate([ready(reply(0)), ready(reply(1, 2, 2)), ready(reply(0))], progress=0.5)
    assert metrics["loss"] == pytest.approx(-math.log(0.5 * 0.3 * 0.2 * 0.2 * 0.5) / 5)
    assert metrics["learning_rate"] == pytest.approx(5.5e-6)


def test_a_gradient_that_is_not_finite_changes_nothing():
    die, settings = Die(), Objective()
    before = die.copy_weights()["logits"]
    weighted = weigh_replies([[reply(0, sampled_at=[0.5])], [reply(1, sampled_at=[0.3])]], [1, 0])
    with pytest.raises(Diverged):
        BuiltInLearner(die, settings, ProcessGroup()).reinforce(
            [weighted[0]._replace(advantage=-math.inf)], settings, 0
        )
    assert torch.equal(die.network["logits"], before)
