"""A vision-language model in this process, through transformers."""

import time
from collections.abc import Sequence
from pathlib import Path
from random import Random

from phoneworld.agents.models import ModelOptions, holds
from phoneworld.dialects import Message
from phoneworld.dialects.chat import Completion
from phoneworld.errors import InputError, import_extra
from phoneworld.storage.files import read_json

MAX_BATCH = 16


class LocalModel:
    def __init__(self, source: str, options: ModelOptions) -> None:
        torch, transformers = import_extra("torch", "train"), import_extra("transformers", "train")
        from phoneworld.agents.generation import Generator

        self.name = source
        self._options, self._rng = options, Random()
        on_gpu = torch.cuda.is_available()
        try:
            processor = transformers.AutoProcessor.from_pretrained(_processor_source(source))
            # Safetensors only: other weight files are pickles, which can run code.
            model = transformers.AutoModelForImageTextToText.from_pretrained(
                source,
                use_safetensors=True,
                dtype="auto" if on_gpu else "float32",
                device_map="auto" if on_gpu else None,
            )
        except (OSError, ValueError, ImportError) as error:
            reason = " ".join(str(error).split())[:400]
            raise InputError(f"transformers cannot load this as a vision-language model: {reason}", source) from error
        self._generator = Generator(model, processor, source, options.max_tokens, min(options.concurrency, MAX_BATCH))

    def complete(self, messages: Sequence[Message]) -> Completion:
        from phoneworld.agents.generation import Request

        start = time.perf_counter()
        reply = self._generator.generate(Request(messages, self._options.temperature, self._rng.getrandbits(63)))
        return Completion(
            reply.text, reply.prompt_tokens, len(reply.tokens), time.perf_counter() - start, reply.cut_off
        )


def _processor_source(source: str) -> str:
    """A LoRA adapter is often saved without a processor, and then uses its base model's."""
    if holds(source, "adapter_config.json") and not holds(source, "tokenizer_config.json"):
        config = read_json(Path(source, "adapter_config.json"))
        return str(config.get("base_model_name_or_path", source)) if isinstance(config, dict) else source
    return source
