"""The layouts of a task file: JSON, a table with a header, or one instruction a line.

What is read here is carried out on a real phone, so a line that may be anything but an instruction is refused.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from pathlib import Path
from typing import Any

from phoneworld.errors import InputError
from phoneworld.spelling import advice
from phoneworld.storage.files import parse_json, read_text

LAYOUTS = "save the tasks as JSON, as CSV with an 'instruction' column, or as .txt with one instruction a line"
_UNREAD = ".yaml .yml .toml .ini .xml .html .htm .md .rtf .doc .docx .xls .xlsx .ods .numbers .pdf .py .json5 .jsonc"
_NOTES = ("note", "notes", "remark", "remarks", "comment", "comments", "备注")
"""Columns for the author's own words, which are not read."""
_COMMENT = ("#", "＃", "//")
_DELIMITERS = ",\t;|"
_JSON = re.compile(r'\s*(\[\s*([{"\]]|\Z)|\{)')
_HEADING = re.compile(r"(?i)(instruction|task|goal|prompt|query|id)s?( list)?|指令|任务(列表|描述)?|任務|序号")
_NOT_INSTRUCTIONS = {
    "a setting of YAML or TOML": r"^(- +)?(version|tasks?|id|instructions?|goal|app|max_steps|split|checks)\s*[:=]",
    "markup": r'^(\[?\s*\{\s*"|\[\s*"|"\w+"\s*:|<[?!/]?\w.*>$|```|\|.*\|$|\[+[^\]]*\]+$|[\W_]+$)',
    "a row of a table that has no header": r"\t",
    "an instruction with a comment after it": r"\s#\s+[^\d\s]|\s\s#",
}


def task_data(path: Path, columns: Sequence[str]) -> Any:
    """The file's tasks as JSON would give them, not yet checked. `columns` are those that a table may have."""
    suffix = path.suffix.lower()
    if suffix in _UNREAD.split():
        raise InputError(f"a {suffix} file is not read as a task file; {LAYOUTS}", path)
    text = read_text(path)
    lines = {
        number: line.strip()
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not line.strip().startswith(_COMMENT)
    }
    if suffix == ".jsonl" and not text.lstrip().startswith("["):
        return [parse_json(line, f"{path}, line {number}") for number, line in lines.items()]
    if suffix in (".json", ".jsonl") or (suffix not in (".csv", ".tsv") and _JSON.match(text)):
        return parse_json(text, path)
    if header := _header(text):
        return list(_rows(text, *header, columns, path))
    if suffix in (".csv", ".tsv"):
        raise InputError(f"no header names an 'instruction' column; {LAYOUTS}", path)
    for place, (number, line) in enumerate(lines.items()):
        if what := _other_than_instruction(line, first=not place):
            raise InputError(f"line {number}, {line[:60]!r}, looks like {what}; remove it, or {LAYOUTS}", path)
    return [{"instruction": line} for line in lines.values()]


def _other_than_instruction(line: str, first: bool) -> str | None:
    cells = (cell.strip(' ":：') for cell in re.split(f"[{_DELIMITERS}]", line))
    if first and any(_HEADING.fullmatch(cell) for cell in cells):
        return "a heading"
    return next((what for what, pattern in _NOT_INSTRUCTIONS.items() if re.search(pattern, line[:4000])), None)


def _column(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip().casefold())


def _header(text: str) -> tuple[int, str] | None:
    """The index of the line that names the columns, and its delimiter. A title may stand above it."""
    for index, line in enumerate(text.split("\n", 20)[:20]):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True) if line.strip()[:1] != "#" else ():
            if "instruction" in (_column(cell.strip().strip('"')) for cell in line.split(delimiter)):
                return index, delimiter
    return None


def _rows(text: str, start: int, delimiter: str, columns: Sequence[str], path: Path) -> Iterator[dict[str, Any]]:
    table = StringIO(text.split("\n", start)[-1])
    reader = csv.reader(table, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        names = [_column(cell) for cell in next(reader)]
        for name in filter(None, names):
            if name not in (*columns, *_NOTES):
                raise InputError(f"unknown column {name[:60]!r}; {advice(name, columns)}", path)
            if names.count(name) > 1:
                raise InputError(f"the column {name!r} is repeated; keep one", path)
        for row in reader:
            cells = [cell.strip() for cell in row]
            if not any(cells) or cells[0].startswith(_COMMENT) or list(map(_column, cells)) == names:
                continue
            place = f"line {start + reader.line_num}"
            task: dict[str, Any] = {name: cell for name, cell in zip(names, cells, strict=False) if cell}
            if "" in task or any(cells[len(names) :]):
                raise InputError(f"{place} has a cell under no column; quote a text that holds {delimiter!r}", path)
            if "instruction" not in task or any(names[len(cells) :]):
                raise InputError(f"{place} has no instruction, or fewer cells than the header", path)
            if _HEADING.fullmatch(task["instruction"]):
                raise InputError(f"{place} looks like a second header; remove it", path)
            if "allow_apps" in task:
                task["allow_apps"] = re.split(r"\s*[,;，；、]\s*", task["allow_apps"])
            yield {name: value for name, value in task.items() if name not in _NOTES}
    except csv.Error as error:
        raise InputError(f"not valid CSV (line {start + reader.line_num}: {error})", path) from None
