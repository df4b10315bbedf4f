"""docs/limits.md gives the numbers that the code holds."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UNITS = {"": 1, "million": 10**6, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30}
TABLES = (ROOT / "docs" / "limits.md").read_text("utf-8")
ROWS = re.findall(r"^\|.*\| (.*) <!-- (.*) --> \|$", TABLES, re.M)


def constant(name):
    """From the source, since some modules need an extra to be imported."""
    *module, wanted = name.split(".")
    tree = ast.parse(ROOT.joinpath("phoneworld", *module).with_suffix(".py").read_text("utf-8"))
    [value] = [node.value for node in tree.body if isinstance(node, ast.Assign) and ast.unparse(node.targets) == wanted]
    return eval(ast.unparse(value), {})


@pytest.mark.parametrize(("text", "names"), ROWS, ids=[names.split()[0] for _, names in ROWS])
def test_a_rows_last_numbers_are_its_constants(text, names):
    numbers = re.findall(rf"(\d[\d,]*) ?({'|'.join(filter(None, UNITS))})?", text)
    stated = [int(digits.replace(",", "")) * UNITS[unit] for digits, unit in numbers]
    assert stated[-len(names.split()) :] == [constant(name) for name in names.split()]


def test_every_row_of_limits_names_a_constant():
    tables = re.findall(r"\| What \| Limit \|\n\| --- \| --- \|\n((?:\|.*\n)+)", TABLES)
    assert len(ROWS) == "".join(tables).count("\n") > 30
