"""Tells an empty field's placeholder from text that the field holds. Up to Android 14, a dump gives both as `text`."""

from dataclasses import replace
from functools import partial

from phoneworld.errors import InputError
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.recording import Frame, Recording


def with_placeholders(recording: Recording) -> Recording:
    """Where a step types without clearing, a field's text is its placeholder unless the recording shows otherwise.

    A dialect whose typing clears the field must type that text again, which is wrong for a placeholder.
    """
    frames, typed = recording.frames.copy(), list[str]()
    for place, frame in enumerate(recording.frames):
        if frame.action and frame.action.type == "type" and (text := frame.action.text):
            if frame.read_nodes and not frame.action.clear:
                following = next((later for later in recording.frames[place + 1 :] if not later.stale), None)
                frames[place] = replace(frame, read_nodes=partial(_nodes, frame, following, text, tuple(typed)))
            typed.append(text)
    return replace(recording, frames=frames)


def _nodes(frame: Frame, following: Frame | None, text: str, typed_earlier: tuple[str, ...]) -> list[ViewNode]:
    try:
        later = [node.text for node in following.read_nodes()] if following and following.read_nodes else []
    except InputError:
        later = []

    def is_placeholder(node: ViewNode) -> bool:
        stayed = any(node.text + text in shown or text + node.text in shown for shown in later)
        return not stayed and not any(node.text.endswith(earlier) for earlier in typed_earlier)

    return [
        replace(node, hint=node.text) if node.editable and not node.hint and is_placeholder(node) else node
        for node in (frame.read_nodes() if frame.read_nodes else [])
    ]
