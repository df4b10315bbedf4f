"""Qwen3.5's architecture, tiny and random, with a tokenizer of bytes."""

import json

import torch
from tokenizers.pre_tokenizers import ByteLevel
from transformers import (
    AutoProcessor,
    ProcessorMixin,
    Qwen2VLImageProcessorPil,
    Qwen3_5Config,
    Qwen3_5ForConditionalGeneration,
    Qwen3_5Tokenizer,
    Qwen3VLProcessor,
)

from phoneworld.buddy.recipe import load_recipe

SPECIAL = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", "<|vision_start|>", "<|vision_end|>"]
SPECIAL += ["<|image_pad|>", "<|video_pad|>"]
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}{{ '\\n' }}{% for p in m.content %}"
    "{{ '<|vision_start|><|image_pad|><|vision_end|>' if p.type == 'image' else p.text }}"
    "{% endfor %}<|im_end|>{{ '\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant{{ '\\n' }}{% endif %}"
)


class StillsProcessor(Qwen3VLProcessor):
    """Qwen's own, less its video part, which needs torchvision."""

    def __init__(self, image_processor=None, tokenizer=None, chat_template=None, **kwargs):
        for name in ("image", "video", "vision_start", "vision_end"):
            token = f"<|{name}|>" if "_" in name else f"<|{name}_pad|>"
            setattr(self, f"{name}_token", token)
            setattr(self, f"{name}_token_id", tokenizer.convert_tokens_to_ids(token))
        ProcessorMixin.__init__(self, image_processor, tokenizer, chat_template=chat_template)


class _Key(Qwen3_5Config):
    model_type = "stills"


AutoProcessor.register(_Key, StillsProcessor)


def save_tiny_qwen(folder, tied=False):
    """With `tied`, its head is its embedding, as in the small Qwen3.5 models."""
    ids = {token: at for at, token in enumerate([*sorted(ByteLevel.alphabet()), *SPECIAL])}
    tokenizer = Qwen3_5Tokenizer(vocab=ids, merges=[], eos_token="<|im_end|>", extra_special_tokens=SPECIAL)
    images = Qwen2VLImageProcessorPil(patch_size=16, size={"shortest_edge": 1024, "longest_edge": 8192})
    StillsProcessor(images, tokenizer, TEMPLATE).save_pretrained(folder)
    text = {
        "vocab_size": len(ids),
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "layer_types": ["linear_attention", "full_attention"],
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "head_dim": 16,
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 2,
        "initializer_range": 0.2,
        "eos_token_id": ids["<|endoftext|>"],
        "rope_parameters": {
            "rope_type": "default",
            "rope_theta": 10000.0,
            "partial_rotary_factor": 0.5,
            "mrope_section": [2, 1, 1],
        },
    }
    vision = {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2, "out_hidden_size": 32}
    config = Qwen3_5Config(
        text_config=text | {"tie_word_embeddings": tied},
        tie_word_embeddings=tied,
        vision_config=vision | {"num_position_embeddings": 16},
        image_token_id=ids["<|image_pad|>"],
        video_token_id=ids["<|video_pad|>"],
        vision_start_token_id=ids["<|vision_start|>"],
        vision_end_token_id=ids["<|vision_end|>"],
    )
    torch.manual_seed(0)
    Qwen3_5ForConditionalGeneration(config).save_pretrained(folder)
    return folder


def tiny_recipe(model, *changes):
    """The shipped Qwen3.5 recipe, shrunk, with no phone."""
    shrunk = [
        f"policy={{model={json.dumps(str(model))}, lora_rank=4, max_reply_tokens=8}}",
        'policy.dialect={name="ui-tars-1.0", prompt="Act."}',
        'mock={tasks=["meituan.flip_setting"], options={screen=[64, 128], max_steps=5}}',
        "sft={mock_episodes=1, epochs=3, batch_size=5, learning_rate=0.01}",
        'grpo={branches=["mixed"], real_share=0, updates=1, groups=1, group_size=2}',
        "offline={mock_episodes=1, updates=1, groups=1, group_size=2}",
        "evaluation={mock_episodes=1}",
    ]
    return load_recipe("qwen3.5-0.8b", [*shrunk, *changes]).model_copy(update={"real": None})
