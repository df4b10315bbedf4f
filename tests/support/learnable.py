"""Checks that a row's reply can be learnt from the row. It knows nothing of how thoughts are written.

It reads only what a trainer gets: the prompt's text and the reply, with the UI tree in place of the screenshot. The
words in a picture are in no UI tree, so they are given by the picture's name, and count while it fills the screen.
"""

import re
from decimal import Decimal

NUMBER = r"\d+(?:\.\d+)?"
SUM = re.compile(rf"({NUMBER}(?: [-+−×÷] {NUMBER})+) = ({NUMBER})(?![:\d])")
TIME_SUM = re.compile(r"(\d\d):(\d\d)((?: [+−] \d+ ?(?:min|h|分钟|小时))+) = (\d\d):(\d\d)")
COUNT = re.compile(r"“([^“”]+)”(?: shows |出现了)(\d+)(?: times|次)")
TALLY = re.compile(r"(?:Counting them: |数一数：)(“.*”)(?:, |，共)(\d+)(?: in all|个)")
FIGURE = re.compile(r"(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)(万|亿|[kKM](?![A-Za-z]))?")
SCALES = {"": 1, "万": 10**4, "亿": 10**8, "k": 1000, "K": 1000, "M": 10**6}
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WORD_NUMBERS = {"2": "half|halve|twice|double|一半|两倍", "1": "an hour|一个?小时"}


def squeezed(text):
    return "".join(text.casefold().split())


def given(sample, pictures=None):
    """The task, the history without its coordinates, and the screen's texts. The system prompt teaches no value."""
    texts = [part["text"] for turn in sample.messages for part in turn["content"] if "text" in part]
    prompt = "\n".join(texts)
    past = re.sub(r"\[\d+, ?\d+\]|\(\d+,\d+\)|<point>\d+ \d+|Step \d+:", " ", prompt[prompt.index("Task: ") :])
    large = [element.text for element in sample.screen.elements if element.bounds[2] - element.bounds[0] >= 500]
    drawn = [line for name in large for line in (pictures or {}).get(name, ())]
    return "\n".join([past, *(element.text for element in sample.screen.elements), *drawn])


def has_number(known, number):
    is_worded = number in WORD_NUMBERS and re.search(WORD_NUMBERS[number], known, re.IGNORECASE)
    in_full = (Decimal(digits.replace(",", "")) * SCALES[scale] for digits, scale in FIGURE.findall(known))
    return bool(is_worded) or Decimal(number) in map(Decimal, re.findall(NUMBER, known)) or Decimal(number) in in_full


def has(known, value):
    """Whether the value is there, as it stands, as the same amount or date, or as a list of values that are."""
    if amount := re.fullmatch(rf"¥?({NUMBER})", value):
        return has_number(known, amount[1])
    if date := re.fullmatch(r"(\d+|[A-Z][a-z]{2})[月 ](\d+)日?", value):
        month = date[1] if date[1].isdigit() else MONTHS.index(date[1].lower()) + 1 if date[1].lower() in MONTHS else 0
        if f"-{int(month):02}-{int(date[2]):02}" in known:
            return True
    parts = re.split(r"[,，、] ?", value)
    return squeezed(value) in squeezed(known) or (len(parts) > 1 and all(has(known, part) for part in parts))


def is_put_together(known, text):
    """Whether typed text is two or three known phrases: the keywords of a search, or a name and a suffix."""

    def is_made(words, pieces):
        starts = (at for at in range(1, len(words)) if pieces > 1 and has(known, " ".join(words[:at])))
        return has(known, " ".join(words)) or any(is_made(words[at:], pieces - 1) for at in starts)

    return is_made(re.sub(r"(?=\.[a-z]{3,4}$)", " ", text).split(), 3)


def quotations(text):
    """The outermost ones."""
    depth, start = 0, 0
    for at, char in enumerate(text):
        if char == "“":
            depth, start = depth + 1, start if depth else at + 1
        elif char == "”" and depth and not (depth := depth - 1):
            yield text[start:at]


def sums_in(thought, known):
    """Each equation's text, its result, and whether it is right and made of known numbers."""
    for found in SUM.finditer(thought):
        first, *rest = found[1].split()
        value = Decimal(first)
        for sign, term in zip(rest[::2], map(Decimal, rest[1::2]), strict=True):
            value = {"+": value + term, "−": value - term, "×": value * term, "÷": value / (term or 1)}[sign]
        are_known = all(has_number(known, term) for term in (first, *rest[1::2]))
        yield found[0], found[2], are_known and value == Decimal(found[2])
    for found in TIME_SUM.finditer(thought):
        terms = re.findall(r"([+−]) (\d+) ?(\S+)", found[3])
        shift = sum(
            int(n) * (60 if unit in ("h", "小时") else 1) * (1 if sign == "+" else -1) for sign, n, unit in terms
        )
        is_right = (int(found[1]) * 60 + int(found[2]) + shift) % 1440 == int(found[4]) * 60 + int(found[5])
        are_known = f"{found[1]}:{found[2]}" in known and all(has_number(known, n) for _, n, _ in terms)
        yield found[0], f"{found[4]}:{found[5]}", is_right and are_known


def faults(sample, dialect, pictures=None):
    """What the reply says or does that its row has not shown."""
    known, thought = given(sample, pictures), sample.reply[: dialect.syntax.find(sample.reply)[1]]
    if sample.action.type == "type" and sample.action.text and is_put_together(known, sample.action.text):
        known += f"\n{sample.action.text}"
    for words, count in COUNT.findall(thought):
        if sum(words.casefold() in element.text.casefold() for element in sample.screen.elements) < int(count):
            yield f"the screen has {words!r} fewer than {count} times"
        known += f"\n{count}"
    for listed, count in TALLY.findall(thought):
        if len(set(quotations(listed))) != int(count):
            yield f"{listed} are not {count}"
        known += f"\n{count}"
    for text, result, is_sound in list(sums_in(thought, known)):
        if not is_sound:
            yield f"the sum {text} is wrong, or made of unknown numbers"
        known += f"\n{text}\n{result}"
    for quoted in quotations(thought):
        if not has(known, quoted.removesuffix("…")):
            yield f"the thought quotes {quoted!r}"
    outside = re.sub(r"“.*”|<[^>]*>", " ", thought)
    for number in re.findall(r"\d+(?:[.:]\d+)?", outside):
        if number not in known and not (":" not in number and has_number(known, number)) and number != "12306":
            yield f"the thought has the number {number}"
    action = sample.action
    if action.type in ("type", "finish") and action.text and not has(known, action.text):
        yield f"it gives {action.text!r}"
