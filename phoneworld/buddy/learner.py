"""The built-in engine: it changes the weights in this process, by one supervised step or one GRPO update."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import safetensors.torch
import torch
from safetensors import SafetensorError
from torch import Tensor

from phoneworld.buddy.actor import open_policy
from phoneworld.buddy.engine import Metrics
from phoneworld.buddy.grpo import WeightedReply, objective
from phoneworld.buddy.policy import Diverged, Example, TrainablePolicy, scores_of
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import Descent, Objective, PolicySettings
from phoneworld.errors import InputError
from phoneworld.storage.files import CannotWrite, beside, writing

Item = TypeVar("Item")


class BuiltInEngine:
    def __init__(self, settings: PolicySettings) -> None:
        self._settings, self.processes = settings, ProcessGroup()

    @contextmanager
    def learner(self, start: Path | None, settings: Descent, anchored: bool) -> Iterator["BuiltInLearner"]:
        policy = open_policy(self._settings, start, self.processes.device)
        yield BuiltInLearner(policy, settings, self.processes, anchored)

    @contextmanager
    def policy(self, checkpoint: Path) -> Iterator[TrainablePolicy]:
        yield open_policy(self._settings, checkpoint, self.processes.device)


class BuiltInLearner:
    def __init__(
        self, policy: TrainablePolicy, settings: Descent, processes: ProcessGroup, anchored: bool = False
    ) -> None:
        """If `anchored`, the policy's weights as they are now become the KL term's reference."""
        self.policy, self._settings, self._processes = policy, settings, processes
        self._weights = policy.weights()
        self._reference = policy.copy_weights() if anchored else None
        self._adam = torch.optim.AdamW(self._weights.values(), weight_decay=settings.weight_decay, fused=True)

    def imitate(self, examples: Sequence[Example], progress: float) -> Metrics:
        """One step on the mean negative log-likelihood of the replies' tokens. `examples` is this process's share."""
        sums = torch.zeros(2)
        for chunk in self._chunks(examples):
            log_probs, mask = self.policy.score([example() for example in chunk])
            loss = -log_probs[mask].sum()
            torch.autograd.backward(loss)
            sums += torch.stack([loss.detach(), mask.sum()]).cpu()
        loss, tokens = self._processes.total(sums)
        return {"loss": float(loss / tokens), **self._descend(float(tokens), progress)}

    def reinforce(self, weighted: Sequence[WeightedReply], settings: Objective, progress: float) -> Metrics:
        """`passes` steps on the clipped objective, averaged over the attempts of every process."""
        own = sum(each.weight * len(each.reply.tokens) for each in weighted)
        attempts = float(self._processes.total(torch.tensor(float(own))))
        if not attempts:
            return {}
        with self.policy.lock:
            chunks = list(self._chunks(weighted))
            references = self._reference_scores(chunks, settings.temperature)
            for _ in range(settings.passes):
                sums = torch.zeros(3)
                for chunk, reference in zip(chunks, references, strict=True):
                    sums += self._backward(chunk, reference, settings)
                descent = self._descend(attempts, progress)
        loss, kl, clipped = (self._processes.total(sums) / attempts).tolist()
        return {"loss": loss, "kl": kl, "clipped": clipped, **descent}

    def _backward(self, chunk: Sequence[WeightedReply], reference: Tensor | None, settings: Objective) -> Tensor:
        replies = [each.reply for each in chunk]
        now, mask = self.policy.score(replies, settings.temperature)
        sampled = scores_of(now.new_tensor([value for reply in replies for value in reply.log_probs]), replies)[0]
        advantage = now.new_tensor([[each.advantage] for each in chunk])
        weight = now.new_tensor([[each.weight] for each in chunk]) * mask
        reference = now.detach() if reference is None else reference
        terms = objective(now, sampled, reference, advantage, weight, settings.clip, settings.kl)
        torch.autograd.backward(terms.loss)
        return torch.stack(terms).detach().cpu()

    @torch.no_grad()
    def _reference_scores(
        self, chunks: Sequence[Sequence[WeightedReply]], temperature: float
    ) -> Sequence[Tensor | None]:
        """Swaps the starting weights in, so that no second model takes up the device's memory."""
        if self._reference is None:
            return [None] * len(chunks)
        current = self.policy.copy_weights()
        self.policy.set_weights(self._reference)
        scores = [self.policy.score([each.reply for each in chunk], temperature).log_probs for chunk in chunks]
        self.policy.set_weights(current)
        return scores

    def _descend(self, count: float, progress: float) -> Metrics:
        """Gradients are summed here, once a step, because processes hold different numbers of steps and tokens."""
        first, last = self._settings.learning_rate, self._settings.final_learning_rate
        rate = self._adam.param_groups[0]["lr"] = first if last is None else first + (last - first) * progress
        for weight in self._weights.values():
            weight.grad = self._processes.total(torch.zeros_like(weight) if weight.grad is None else weight.grad).div_(
                count
            )
        norm = torch.nn.utils.clip_grad_norm_(self._weights.values(), self._settings.max_grad_norm)
        if not norm.isfinite():
            raise Diverged("the gradient is not finite; try a lower learning_rate")
        self._adam.step()
        self._adam.zero_grad()
        return {"grad_norm": float(norm), "learning_rate": rate}

    def _chunks(self, items: Sequence[Item]) -> Iterator[Sequence[Item]]:
        size = self.policy.micro_batch
        return (items[start : start + size] for start in range(0, len(items), size))

    def save_state(self, path: Path, done: int) -> None:
        """The weights and Adam's moments, as flat tensors in one file."""
        state = {f"weight/{name}": weight.detach() for name, weight in self._weights.items()}
        for name, weight in self._weights.items():
            state |= {f"{key}/{name}": value for key, value in self._adam.state.get(weight, {}).items()}
        if self._processes.is_main:
            with _saving(file := path.with_suffix(".safetensors")):
                file.parent.mkdir(exist_ok=True)
                try:
                    safetensors.torch.save_file(state | {"done": torch.tensor(done)}, draft := beside(file, "tmp"))
                    draft.replace(file)
                finally:
                    draft.unlink(missing_ok=True)

    def load_state(self, path: Path) -> int:
        if not (file := path.with_suffix(".safetensors")).exists():
            return 0
        try:
            state = safetensors.torch.load_file(file)
            done = int(state.pop("done"))
            self.policy.set_weights({name: state[f"weight/{name}"] for name in self._weights})
            for place, value in state.items():
                key, _, name = place.partition("/")
                if key != "weight":
                    self._adam.state[self._weights[name]][key] = value.to(self._weights[name].device, copy=True)
        except (OSError, SafetensorError, KeyError, RuntimeError):
            raise InputError("is not this stage's checkpoint; delete it to redo the stage", file) from None
        return done

    def export(self, folder: Path | None) -> None:
        if folder:
            with _saving(folder):
                self.policy.save(folder)


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        with writing(path):
            yield
    except SafetensorError as error:
        raise CannotWrite(f"cannot be written ({error})", path) from error
