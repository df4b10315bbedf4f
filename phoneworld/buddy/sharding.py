"""Splits a model's weights, gradients and optimiser state over the processes, with PyTorch's FSDP."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import FSDPModule, MixedPrecisionPolicy, fully_shard
from torch.distributed.tensor import DTensor, distribute_tensor

from phoneworld.buddy.process_group import ProcessGroup


def shard(model: Any, processes: ProcessGroup, dtype: torch.dtype) -> None:
    """Each layer of the language model is gathered in `dtype` only while it runs. The shards stay in float32."""
    mesh = init_device_mesh(processes.device.type, (processes.size,))
    precision = MixedPrecisionPolicy(param_dtype=dtype, reduce_dtype=torch.float32, cast_forward_inputs=False)
    stacks = [child for child in model.get_decoder().children() if isinstance(child, nn.ModuleList)]
    for module in (*(layer for stack in stacks for layer in stack), model):
        fully_shard(module, mesh=mesh, mp_policy=precision)


def release(model: nn.Module) -> None:
    """FSDP keeps the outermost weights gathered until a backward pass, so it would miss a change to their shards."""
    if isinstance(model, FSDPModule):
        model.reshard()


def is_sharded(value: Tensor) -> bool:
    return isinstance(value, DTensor)


def whole(value: Tensor) -> Tensor:
    """For a sharded tensor, every process must call this."""
    return value.full_tensor() if isinstance(value, DTensor) else value


def own_part(value: Tensor) -> Tensor:
    """This process's shard, in the same memory."""
    return value.to_local() if isinstance(value, DTensor) else value


def placed_like(value: Tensor, weight: Tensor) -> Tensor:
    """A copy of a whole tensor on the weight's device, sharded as that is. Adam's count of steps is never sharded."""
    if isinstance(weight, DTensor) and value.shape == weight.shape:
        return distribute_tensor(value.clone(), weight.device_mesh, weight.placements, src_data_rank=None)
    return value.to(weight.device, copy=True)
