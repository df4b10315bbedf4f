"""The protocol buffers inside Google's data sets, declared here so that neither TensorFlow nor protoc is needed.

Only the fields that are read are listed. The numbers are those of `tf.train.Example` and of AndroidEnv's
accessibility forest.
"""

from functools import cache
from pathlib import Path
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message, message_factory, text_format

from phoneworld.errors import InputError

_NODE_TEXTS = {"class_name": 3, "content_description": 4, "hint_text": 5, "package_name": 6, "text": 7}
_NODE_FLAGS = {"checkable": 12, "checked": 13, "clickable": 14, "editable": 15, "enabled": 16, "focused": 18}
_NODE_FLAGS |= {"long_clickable": 19, "password": 20, "scrollable": 21, "selected": 22}
NODE_FLAGS = tuple(_NODE_FLAGS)
WINDOW_TYPES = (
    "UNKNOWN_TYPE",
    "TYPE_APPLICATION",
    "TYPE_INPUT_METHOD",
    "TYPE_SYSTEM",
    "TYPE_ACCESSIBILITY_OVERLAY",
    "TYPE_SPLIT_SCREEN_DIVIDER",
    "TYPE_MAGNIFICATION_OVERLAY",
)

# A field is its number and its type; a star marks a repeated one. Text is bytes, since it may not be valid UTF-8.
_MESSAGES: dict[str, dict[str, tuple[int, str]]] = {
    "Example": {"features": (1, "Features")},
    "Features": {"feature": (1, "*Entry")},
    "Entry": {"key": (1, "bytes"), "value": (2, "Feature")},
    "Feature": {"bytes_list": (1, "Bytes"), "float_list": (2, "Floats"), "int64_list": (3, "Integers")},
    "Bytes": {"value": (1, "*bytes")},
    "Floats": {"value": (1, "*float")},
    "Integers": {"value": (1, "*int64")},
    "Forest": {"windows": (1, "*Window")},
    "Window": {"layer": (4, "int32"), "window_type": (6, "WindowType"), "is_active": (8, "bool"), "tree": (11, "Tree")},
    "Tree": {"nodes": (1, "*Node")},
    "Rect": {"left": (1, "int32"), "top": (2, "int32"), "right": (3, "int32"), "bottom": (4, "int32")},
    "Node": {
        "unique_id": (1, "int32"),
        "bounds_in_screen": (2, "Rect"),
        "view_id_resource_name": (10, "bytes"),
        "is_visible_to_user": (23, "bool"),
        "child_ids": (25, "*int32"),
        **{name: (number, "bytes") for name, number in _NODE_TEXTS.items()},
        **{f"is_{name}": (number, "bool") for name, number in _NODE_FLAGS.items()},
    },
}


@cache
def _pool() -> descriptor_pool.DescriptorPool:
    file = descriptor_pb2.FileDescriptorProto(name="recordings.proto", syntax="proto3")
    window_type = file.enum_type.add(name="WindowType")
    for number, name in enumerate(WINDOW_TYPES):
        window_type.value.add(name=name, number=number)
    for message_name, fields in _MESSAGES.items():
        declared = file.message_type.add(name=message_name)
        for name, (number, kind) in fields.items():
            field = declared.field.add(name=name, number=number)
            field.label = field.LABEL_REPEATED if kind.startswith("*") else field.LABEL_OPTIONAL
            if kind.islower():
                field.type = field.Type.Value(f"TYPE_{kind.lstrip('*').upper()}")
            else:
                field.type_name = kind.lstrip("*")
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return pool


def parse_message(name: str, data: bytes | str, file: Path | str) -> Any:
    """Bytes are the wire format, and a string is the text format."""
    parsed = message_factory.GetMessageClass(_pool().FindMessageTypeByName(name))()
    try:
        if isinstance(data, str):
            text_format.Parse(data, parsed, allow_unknown_field=True)
        else:
            parsed.ParseFromString(data)
    except (message.DecodeError, text_format.Error, RecursionError, ValueError) as error:
        raise InputError(f"not a valid {name} message ({str(error)[:120]})", file) from None
    return parsed
