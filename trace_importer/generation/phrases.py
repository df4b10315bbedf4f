"""Pieces of instructions, in both languages at once."""

from collections.abc import Sequence

from phoneworld.trace_importer.spec import Wording

Phrase = tuple[str, str]
"""Chinese and English, as templates."""


def quoted(template: str) -> Phrase:
    return f"“{template}”", f'"{template}"'


def phrase(zh: str, en: str, **parts: Phrase) -> Phrase:
    """Each `<name>` stands for that part."""
    for name, part in parts.items():
        zh, en = zh.replace(f"<{name}>", part[0]), en.replace(f"<{name}>", part[1])
    return zh, en


def listed(parts: Sequence[Phrase]) -> Phrase:
    zh, en = [part[0] for part in parts], [part[1] for part in parts]
    return "、".join(zh), " and ".join(filter(None, (", ".join(en[:-1]), *en[-1:])))


def in_turn(parts: Sequence[Phrase]) -> Phrase:
    return "，然后".join(part[0] for part in parts), ", then ".join(part[1] for part in parts)


def sentence(words: Phrase) -> Wording:
    zh, en = (text if text[-1] in "?？.。" else text + stop for text, stop in zip(words, "。.", strict=True))
    return Wording(zh=zh, en=en[0].upper() + en[1:])
