"""The chat template of a model in TRL: that it shows the screens and no other image, and is saved as it was used."""

from typing import Any

from PIL import Image

from phoneworld.dialects.messages import plain_text
from phoneworld.errors import InputError

_AS_TEXT = "Use screenshots=0, which shows the UI tree in their place"


def sees_images(trainer: Any) -> bool:
    return hasattr(trainer.processing_class, "image_processor")


def check_template(trainer: Any) -> None:
    """TRL checks that a template takes tools. One that drops a result's image fails later, on a count of tokens."""
    if not sees_images(trainer):
        raise InputError(f"this model takes no screenshots. {_AS_TEXT}")
    words = {"type": "text", "text": "Wait."}
    call = {"type": "function", "function": {"name": "wait", "arguments": {}}}

    def rendered(*result: dict[str, Any]) -> Any:
        chat = [
            {"role": "user", "content": [words]},
            {"role": "assistant", "content": [{"type": "text", "text": ""}], "tool_calls": [call]},
            {"role": "tool", "name": "wait", "content": list(result)},
        ]
        return trainer.processing_class.apply_chat_template(
            chat, chat_template=trainer.chat_template, tokenize=False, **trainer.chat_template_kwargs
        )

    if rendered(words) == rendered(words, {"type": "image", "image": Image.new("RGB", (8, 8))}):
        raise InputError(f"this model's chat template drops the screenshot from a tool's result. {_AS_TEXT}")


def keep_errors_plain(trainer: Any) -> None:
    """TRL's error for an unknown tool quotes the model's name for it, and no env or public hook sees that text."""
    if (tokens_of := getattr(trainer, "_get_tool_suffix_ids", None)) is None:
        return

    def plain(result: dict[str, Any]) -> dict[str, Any]:
        return {key: plain_text(value) if isinstance(value, str) else value for key, value in result.items()}

    trainer._get_tool_suffix_ids = lambda results: tokens_of(list(map(plain, results)))


def keep_template(trainer: Any) -> None:
    """TRL may train with a template of its own, and with `chat_template_kwargs`, but it saves neither."""
    settings = "".join(f"{{%- set {name} = {value!r} -%}}" for name, value in trainer.chat_template_kwargs.items())
    if settings or trainer.chat_template:
        processor = trainer.processing_class
        processor.chat_template = settings + (trainer.chat_template or processor.chat_template)
