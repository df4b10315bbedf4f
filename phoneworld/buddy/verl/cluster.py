"""verl's workers and inference servers, which share the GPUs of a Ray cluster and take turns on them."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import ray

from phoneworld.buddy.recipe import Recipe
from phoneworld.buddy.verl import worker
from phoneworld.buddy.verl.library import load
from phoneworld.buddy.verl.settings import VerlSettings
from phoneworld.errors import InputError, MachineryFault, PhoneWorldError
from phoneworld.rollouts.ray_cluster import LOCAL, _knock, on_loopback

Result = TypeVar("Result")
NO_REPORTS = {"DO_NOT_TRACK": "1", "VLLM_NO_USAGE_STATS": "1"}
LOOPBACK = {"GLOO_SOCKET_IFNAME": "lo", "NCCL_SOCKET_IFNAME": "lo", "VLLM_HOST_IP": "127.0.0.1"}


class WorkerFailed(PhoneWorldError):
    """Unlike a phone's fault it ends the run, since nothing starts the worker or server again."""

    @classmethod
    def of(cls, error: BaseException) -> "WorkerFailed":
        cause = error.cause if isinstance(error, ray.exceptions.RayTaskError) else error
        reason = f"{type(cause).__name__}: {' '.join(str(cause).split())[:600]}"
        if "out of memory" in reason.lower():
            reason += " Try a lower verl.tokens_per_gpu or verl.rollout_memory, or verl.offload=true."
        return cls(f"a verl worker or server failed, and Ray's logs have the rest. {reason}")


def ray_address(recipe: Recipe) -> str:
    return recipe.verl.ray or recipe.mock.ray or LOCAL


@contextmanager
def joined(address: str) -> Iterator[None]:
    """verl's servers take their variables from the job. A connection that the caller has made is used as it is."""
    if ray.is_initialized():
        yield
        return
    ours = NO_REPORTS | (LOOPBACK if address == LOCAL else {})
    variables = load("verl.trainer.constants_ppo").get_ppo_ray_runtime_env()["env_vars"]
    variables |= {name: os.environ.get(name, value) for name, value in ours.items()}
    options: dict[str, Any] = {"runtime_env": {"env_vars": variables}, "log_to_driver": False}
    if address == LOCAL:
        with on_loopback(), ray.init(LOCAL, include_dashboard=False, **options):
            yield
        return
    try:
        _knock(address)
        connection = ray.init(address, **options)
    except (OSError, ValueError, ray.exceptions.RayError) as error:
        raise MachineryFault(f"cannot join the Ray cluster at {address}: {error}") from error
    with connection:
        yield


def gpus_per_node(settings: VerlSettings, nodes: Sequence[dict[str, float]]) -> int:
    """`nodes` holds each one's free resources. Ray itself would wait for ever for those that are missing."""
    offered = sorted((int(min(node.get("GPU", 0), node.get("CPU", 0))) for node in nodes), reverse=True)
    gpus = settings.gpus or max(1, min(offered[: settings.nodes], default=0))
    if sum(count >= gpus for count in offered) < settings.nodes:
        wanted = f"{settings.nodes} × {gpus} GPUs, with a CPU each"
        raise InputError(f"verl needs {wanted}, and Ray's nodes have {', '.join(map(str, offered)) or 'none'} free")
    if gpus * settings.nodes % settings.tensor_parallel:
        raise InputError(f"verl.tensor_parallel must divide the {gpus * settings.nodes} GPUs")
    return gpus


def free_resources() -> list[dict[str, float]]:
    return list(load("ray._private.state").available_resources_per_node().values())


class Cluster:
    """It follows verl's `colocate_async` trainer, whose servers hold a slow phone's request through an update."""

    def __init__(self, config: Any, is_local: bool) -> None:
        """`config` names the base model. The servers take only its shape, since the workers send them the weights."""
        self.size: int = config.trainer.nnodes * config.trainer.n_gpus_per_node
        self._stack, self._version, self._is_serving = ExitStack(), 0, False
        with self._watched():
            self._start_workers(config, is_local)
            self._start_servers(config)

    def client(self) -> Any:
        return self._servers.get_client(client_cls=load("verl.workers.rollout.llm_server").FullyAsyncLLMServerClient)

    def pause(self) -> bool:
        """Frees the servers' share of the GPUs, and returns whether they were awake. Their requests wait."""
        if was_serving := self._is_serving:
            with self._watched():
                self._weights.abort_replicas()
                self._weights.sleep_replicas()
            self._is_serving = False
        return was_serving

    def serve(self) -> None:
        """Wakes the servers with the workers' weights."""
        if not self._is_serving:
            with self._watched():
                self._weights.update_weights(self._version)
                if self._version:
                    self._weights.resume_generation_replicas()
            self._version, self._is_serving = self._version + 1, True

    def on_all(self, function: Callable[..., Result], *arguments: object) -> list[Result]:
        return self.on_each(function, [arguments] * self.size)

    def on_each(self, function: Callable[..., Result], arguments: Sequence[Sequence[object]]) -> list[Result]:
        """Calls `function` in every worker, with the worker and its own arguments."""
        with self._watched():
            pairs = zip(self._group.workers, arguments, strict=True)
            calls = [handle.__ray_call__.remote(function, *own) for handle, own in pairs]
            # When one worker fails, the others wait for it in their next collective.
            waiting = calls
            while waiting:
                done, waiting = ray.wait(waiting)
                ray.get(done)
            return list(ray.get(calls))

    def close(self) -> None:
        self._stack.close()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Any failure ends the servers at once, or an episode that waits for them would keep the run from ending."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except BaseException as error:
            self.close()
            if isinstance(error, ray.exceptions.RayError):
                raise WorkerFailed.of(error) from error
            raise

    def _start_workers(self, config: Any, is_local: bool) -> None:
        controller, trainer = load("verl.single_controller.ray"), config.trainer
        pool = controller.RayResourcePool([trainer.n_gpus_per_node] * trainer.nnodes, max_colocate_count=1)
        hybrid = ray.remote(load("verl.workers.engine_workers").ActorRolloutRefWorker)
        variables = {}
        if is_local:
            # Torch's TCP store would listen on every interface.
            scratch = self._stack.enter_context(TemporaryDirectory(prefix="phoneworld-"))
            variables["DIST_INIT_METHOD"] = f"file://{Path(scratch, 'store')}"
        self._group = controller.RayWorkerGroup(
            resource_pool=pool,
            ray_cls_with_init=controller.RayClassWithInitArgs(hybrid, config.actor_rollout_ref, "rollout"),
            device_name=load("verl.utils.device").get_device_name(),
            worker_env=variables,
        )
        for group in pool.pgs:
            self._stack.callback(ray.util.remove_placement_group, group)
        self._stack.callback(_end, self._group.workers)

    def _start_servers(self, config: Any) -> None:
        self.on_all(worker.join_the_others)
        self._group.init_model()
        manager = load("verl.workers.rollout.llm_server").LLMServerManager
        self._servers = manager.create(config=config, worker_group=self._group)
        replicas = self._servers.get_replicas()
        self._stack.callback(_end, [self._servers.global_load_balancer, *(s for r in replicas for s in r.servers)])
        transfer = config.actor_rollout_ref.rollout.checkpoint_engine
        self._weights = load("verl.checkpoint_engine").CheckpointEngineManager(
            config=load("verl.utils.config").omega_conf_to_dataclass(transfer), actor_wg=self._group, replicas=replicas
        )
        self._weights.sleep_replicas()


def _end(actors: Sequence[Any]) -> None:
    for actor in actors:
        with suppress(ray.exceptions.RayError):
            ray.kill(actor)
