import ast
import json
import runpy
from importlib import import_module
from inspect import isclass, isfunction

import pytest

from support.public import RECORD, ROOT, broken, keeps_working, listed, surface


def test_all_that_was_public_still_works_and_additions_are_recorded():
    recorded, now = json.loads(RECORD.read_bytes()), surface()
    assert broken(recorded, now) == []
    assert now == recorded, "run: python tests/support/public.py"


@pytest.mark.parametrize(
    ("new", "works"),
    [
        (["a", "b=", "*, c="], True),
        (["a=", "b=", "d=", "c=", "*, e="], True),
        (["a", "b", "*, c="], False),
        (["b=", "a=", "*, c="], False),
        (["a", "*, b=", "*, c="], False),
        (["a", "b="], False),
        (["a", "b=", "*, c=", "*, d"], False),
    ],
)
def test_which_changes_to_a_signature_break_callers(new, works):
    assert keeps_working(["a", "b=", "*, c="], new) == works


def test_every_public_function_and_class_has_a_docstring():
    values = [getattr(import_module(module), name) for module, names in listed().items() for name in names]
    ours = [v for v in values if (isclass(v) or isfunction(v)) and v.__module__.startswith("phoneworld")]
    # A dataclass or a named tuple without one is given its signature.
    assert len(ours) > 400 and [v for v in ours if not v.__doc__ or v.__doc__.startswith(f"{v.__name__}(")] == []


def test_built_in_apps_and_tasks_import_only_public_names():
    """So that any of them can be copied as a start. They may also import one another."""
    public, library = listed(), ("engine", "families")
    files = [f for top in ("apps", "tasks") for f in (ROOT / top).glob("*/**/*.py") if not set(library) & set(f.parts)]
    own = tuple({"phoneworld.{}.{}.".format(*file.relative_to(ROOT).parts) for file in files})
    private = []
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", "")
                for alias in node.names:
                    full = f"{module}.{alias.name}".lstrip(".")
                    known = alias.name in public.get(module, ()) or full in public or f"{full}.".startswith(own)
                    private += [(file.name, full)] if full.startswith("phoneworld") and not known else []
    assert len(files) > 300 and private == []


def test_the_reference_page_is_up_to_date():
    written = runpy.run_path(str(ROOT / "docs" / "make_reference.py"))
    assert written["PAGE"].read_text("utf-8") == written["page"](), "run: python docs/make_reference.py"
