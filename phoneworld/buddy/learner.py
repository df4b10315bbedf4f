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
from phoneworld.buddy.policy import Diverged, Example, Reply, Scores, TrainablePolicy
from phoneworld.buddy.process_group import ProcessGroup
from phoneworld.buddy.recipe import POCKET, Descent, Objective, PolicySettings
from phoneworld.buddy.sharding import is_sharded, own_part, placed_like, release, shard, whole
from phoneworld.errors import InputError, MachineryFault
from phoneworld.storage.files import CannotWrite, beside, writing

Item = TypeVar("Item")


class BuiltInEngine:
    def __init__(self, settings: PolicySettings) -> None:
        self._settings, self.processes = settings, ProcessGroup()

    @contextmanager
    def learner(self, start: Path | None, settings: Descent, anchored: bool) -> Iterator["BuiltInLearner"]:
        """Only a model that trains in full is sharded: under an adapter, nearly all of it must be whole to generate."""
        model, processes = self._settings, self.processes
        if processes.size == 1 or model.model == POCKET or model.lora_rank:
            yield BuiltInLearner(open_policy(model, start, processes.device), settings, processes, anchored)
            return
        from phoneworld.buddy.vlm import VisionLanguageModel

        trained = VisionLanguageModel(model, start, processes.device, "training")
        shard(trained.network, processes, trained.dtype)
        policy = VisionLanguageModel(model, start, processes.device, "sampling")
        yield BuiltInLearner(policy, settings, processes, anchored, trained)

    @contextmanager
    def policy(self, checkpoint: Path) -> Iterator[TrainablePolicy]:
        yield open_policy(self._settings, checkpoint, self.processes.device)


class BuiltInLearner:
    def __init__(
        self,
        policy: TrainablePolicy,
        settings: Descent,
        processes: ProcessGroup,
        anchored: bool = False,
        sharded: TrainablePolicy | None = None,
    ) -> None:
        """If `anchored`, the weights as they are now become the KL term's reference.

        With a `sharded` twin, that one trains and `policy` follows it. Episodes end at different times in each process,
        so they cannot sample from shards.
        """
        self.policy, self._trained, self._settings, self._processes = policy, sharded or policy, settings, processes
        self._weights = self._trained.weights()
        self._reference = self._copy_parts() if anchored else None
        self._adam = torch.optim.AdamW(self._weights.values(), weight_decay=settings.weight_decay, fused=True)

    def imitate(self, examples: Sequence[Example], progress: float) -> Metrics:
        """One step on the mean negative log-likelihood of the replies' tokens. `examples` is this process's share."""
        # Seeded by the step, so that a resumed run draws the same.
        sums, seed = torch.zeros(2), round(progress * 2**32)
        for chunk in self._chunks(examples):
            log_probs, mask = self._score(self._trained.with_dropout([example() for example in chunk], seed))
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
            # Replies of like length share a batch, so that little of it is padding.
            chunks = self._chunks(sorted(weighted, key=lambda each: each.reply.prompt_tokens + each.reply.reply_tokens))
            references = self._reference_scores(chunks, settings.temperature)
            sampled: list[Tensor | None] = [None] * len(chunks)
            for _ in range(settings.passes):
                sums = torch.zeros(3)
                for at, chunk in enumerate(chunks):
                    terms, sampled[at] = self._backward(chunk, sampled[at], references[at], settings)
                    sums += terms
                descent = self._descend(attempts, progress)
            self._update_policy()
        loss, kl, clipped = (self._processes.total(sums) / attempts).tolist()
        return {"loss": loss, "kl": kl, "clipped": clipped, **descent}

    def _score(self, replies: Sequence[Reply], temperature: float = 1.0) -> Scores:
        """With no replies, it scores a filler that is wholly masked."""
        try:
            log_probs, mask = self._trained.score(replies or [self._trained.filler()], temperature)
        except torch.OutOfMemoryError:
            advice = "lower policy.micro_batch, or set policy.gradient_checkpointing; the run then resumes"
            raise MachineryFault(f"the GPU ran out of memory; {advice}") from None
        return Scores(log_probs, mask & bool(replies))

    def _backward(
        self, chunk: Sequence[WeightedReply], sampled: Tensor | None, reference: Tensor | None, settings: Objective
    ) -> tuple[Tensor, Tensor | None]:
        """Returns the terms of the loss, and `sampled` for the next pass."""
        now, mask = self._score([each.reply for each in chunk], settings.temperature)
        if not chunk:
            torch.autograd.backward(now[mask].sum())
            return torch.zeros(3), None
        if sampled is None:
            sampled = now.detach().clone()
            for row, each in enumerate(chunk):
                sampled[row, : len(each.reply.log_probs)] = torch.tensor(each.reply.log_probs)
        advantage = now.new_tensor([[each.advantage] for each in chunk])
        weight = now.new_tensor([[each.weight] for each in chunk]) * mask
        reference = now.detach() if reference is None else reference
        terms = objective(now, sampled, reference, advantage, weight, settings.clip, settings.kl)
        torch.autograd.backward(terms.loss)
        return torch.stack(terms).detach().cpu(), sampled

    @torch.no_grad()
    def _reference_scores(
        self, chunks: Sequence[Sequence[WeightedReply]], temperature: float
    ) -> Sequence[Tensor | None]:
        """Swaps the starting weights in, so that no second model takes up the device's memory."""
        if self._reference is None:
            return [None] * len(chunks)
        current = self._copy_parts()
        self._set_parts(self._reference)
        scores = [self._score([each.reply for each in chunk], temperature).log_probs for chunk in chunks]
        self._set_parts(current)
        return scores

    def _copy_parts(self) -> list[Tensor]:
        return [own_part(weight.detach()).to("cpu", copy=True) for weight in self._weights.values()]

    def _set_parts(self, parts: Sequence[Tensor]) -> None:
        release(self._trained.network)
        for weight, part in zip(self._weights.values(), parts, strict=True):
            own_part(weight.detach()).copy_(part)

    def _descend(self, count: float, progress: float) -> Metrics:
        """Gradients are summed, not averaged, because processes hold different numbers of steps and tokens."""
        first, last = self._settings.learning_rate, self._settings.final_learning_rate
        rate = self._adam.param_groups[0]["lr"] = first if last is None else first + (last - first) * progress
        for weight in self._weights.values():
            grad = torch.zeros_like(weight) if weight.grad is None else weight.grad
            total = grad.mul_(self._processes.size) if is_sharded(weight) else self._processes.total(grad)
            weight.grad = total.div_(count)
        norm = whole(torch.nn.utils.clip_grad_norm_(self._weights.values(), self._settings.max_grad_norm))
        if not norm.isfinite():
            raise Diverged("the gradient is not finite; try a lower learning_rate")
        self._adam.step()
        self._adam.zero_grad()
        return {"grad_norm": float(norm), "learning_rate": rate}

    @torch.no_grad()
    def _update_policy(self) -> None:
        if self._trained is not self.policy:
            for name, weight in self.policy.weights().items():
                weight.copy_(whole(self._weights[name]))

    def _chunks(self, items: Sequence[Item]) -> list[Sequence[Item]]:
        """Sharded processes must all make as many passes, so some chunks may be empty."""
        size = self._trained.micro_batch
        longest = len(items) if self._trained is self.policy else max(self._processes.gather([len(items)]))
        return [items[start : start + size] for start in range(0, longest, size)]

    def save_state(self, path: Path, done: int) -> None:
        """The weights and Adam's moments, whole and in one file, so that any number of processes can resume."""
        state = {f"weight/{name}": weight.detach() for name, weight in self._weights.items()}
        for name, weight in self._weights.items():
            state |= {f"{key}/{name}": value for key, value in self._adam.state.get(weight, {}).items()}
        for name, value in state.items():
            gathered = whole(value)
            state[name] = gathered.cpu() if self._processes.is_main else value
        if self._processes.is_main:
            draft = beside(file := path.with_suffix(".safetensors"), "tmp")
            with _saving(file):
                file.parent.mkdir(exist_ok=True)
                try:
                    safetensors.torch.save_file(state | {"done": torch.tensor(done)}, draft)
                    draft.replace(file)
                finally:
                    draft.unlink(missing_ok=True)

    def load_state(self, path: Path) -> int:
        if not (file := path.with_suffix(".safetensors")).exists():
            return 0
        try:
            state = safetensors.torch.load_file(file)
            done = int(state.pop("done"))
            self._set_parts([own_part(placed_like(state[f"weight/{n}"], w)) for n, w in self._weights.items()])
            for place, value in state.items():
                key, _, name = place.partition("/")
                if key != "weight":
                    self._adam.state[self._weights[name]][key] = placed_like(value, self._weights[name])
        except (OSError, SafetensorError, KeyError, RuntimeError):
            raise InputError("is not this stage's checkpoint; delete it to redo the stage", file) from None
        self._update_policy()
        return done

    def export(self, folder: Path | None) -> None:
        self._update_policy()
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
