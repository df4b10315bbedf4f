"""The docs' code blocks are run, or checked as far as they can be without a phone, an endpoint or a trainer."""

import ast
import json
import re
import shlex
import shutil
import sys
import tomllib
from pathlib import Path

import pytest
import typer

import phoneworld
from phoneworld.cli import build_app
from phoneworld.wrappers import RecordEpisodes
from support.public import listed

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
BLOCK = re.compile(r"(<!-- not run: .+ -->\n+)?^```(\w*)\n((?s:.*?))^```", re.M)


def blocks(page, *languages, only_runnable=False):
    found = BLOCK.findall(PAGES[page].read_text("utf-8"))
    return [code for excuse, language, code in found if language in languages and not (excuse and only_runnable)]


@pytest.fixture(scope="module")
def what_pages_assume(tmp_path_factory):
    folder = tmp_path_factory.mktemp("docs")
    shutil.copytree(ROOT / "tests" / "importer" / "version-1-app", folder / "out" / "app")
    with RecordEpisodes(phoneworld.make("meituan", screen=(180, 400)), folder / "recordings") as env:
        env.reset(seed=0, options={"task": "meituan.flip_setting"})
        for action in env.unwrapped.solution():
            env.step(action)
    return folder


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python", only_runnable=True)])
def test_a_pages_python_runs(page, what_pages_assume, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(what_pages_assume, tmp_path / "work"))
    monkeypatch.setattr(sys, "argv", ["example.py", "recordings"])
    names = {}
    for code in blocks(page, "python", only_runnable=True):
        exec(compile(code, page, "exec"), names)
    if page == "README.md":
        assert names["reward"] == 1
    if hasattr(names.get("env"), "close"):
        names["env"].close()


def test_docs_and_examples_import_only_public_names():
    sources = [code for page in PAGES for code in blocks(page, "python")]
    sources += [path.read_text("utf-8") for path in (ROOT / "examples").rglob("*.py")]
    nodes = [node for code in sources for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ImportFrom)]
    used = {(node.module, alias.name) for node in nodes if node.module.startswith("phoneworld") for alias in node.names}
    public = listed()
    assert used and {(module, name) for module, name in used if name not in public.get(module, ())} == set()


def command_lines():
    for page in PAGES:
        for code in blocks(page, "sh", "bash", "console"):
            for line in code.replace("\\\n", " ").splitlines():
                for found in re.findall(r"(?:^|[ /])phoneworld ([a-z][^|&>]*)", line):
                    yield page, shlex.split(found, comments=True)


def test_every_command_line_parses():
    commands, lines = typer.main.get_command(build_app()).commands, list(command_lines())
    assert len(lines) > 20
    for page, (name, *args) in lines:
        with commands[name].make_context(f"{page}: {name}", args):
            pass


def test_json_and_toml_blocks_parse():
    parsers = {"json": json.loads, "toml": tomllib.loads}
    assert all(parse(code) for page in PAGES for language, parse in parsers.items() for code in blocks(page, language))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere_and_every_page_is_in_the_readme():
    dead = []
    for page in PAGES.values():
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append((page.name, file, anchor))
    assert dead == []
    readme = PAGES["README.md"].read_text("utf-8")
    assert [name for name in PAGES if f"(docs/{name})" not in readme] == ["README.md"]


def test_the_architecture_page_names_every_package():
    page = PAGES["architecture.md"].read_text("utf-8")
    packages = [file.parent.name for file in (ROOT / "phoneworld").glob("*/__init__.py")]
    assert packages and [name for name in packages if f"{name}`" not in page] == []
