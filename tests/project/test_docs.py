"""The docs' code blocks are run. One that cannot be has `<!-- not run: why -->` above it, and is only parsed."""

import ast
import json
import re
import shlex
import shutil
import sys
import tomllib

import pytest
import typer

import phoneworld
from phoneworld.cli import build_app
from phoneworld.wrappers import RecordEpisodes
from support.cli import run_cli
from support.pages import PAGES, ROOT, SHELL, Reader, blocks
from support.public import listed

LONG = ("agents", "evaluation", "judge", "mcp", "privacy", "safety", "tools", "training", "training-data", "verifiers")
"""Their shell blocks take long, and so are left to `make test-slow`."""


def codes(*languages):
    return [code for page in PAGES for _, code in blocks(page, *languages)]


@pytest.fixture(scope="module")
def what_pages_assume(tmp_path_factory):
    folder = tmp_path_factory.mktemp("docs")
    shutil.copytree(ROOT / "tests" / "importer" / "version-1-sources", folder / "out" / "app")
    with RecordEpisodes(phoneworld.make("meituan", screen=(180, 400)), folder / "recordings") as env:
        env.reset(seed=0, options={"task": "meituan.flip_setting"})
        for action in env.unwrapped.solution():
            env.step(action)
    (folder / "my-recordings").symlink_to("recordings")
    (folder / "examples").symlink_to(ROOT / "examples")
    return folder


def runs():
    for page, path in PAGES.items():
        if quick := blocks(page, "python", *(() if path.stem in LONG else SHELL), only_runnable=True):
            yield pytest.param(page, quick, id=page)
        if path.stem in LONG:
            yield pytest.param(
                page, blocks(page, *SHELL, only_runnable=True), id=f"{page} shell", marks=pytest.mark.slow
            )


@pytest.mark.parametrize(("page", "found"), list(runs()))
def test_a_pages_blocks_run(page, found, what_pages_assume, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(what_pages_assume, tmp_path / "work", symlinks=True))
    monkeypatch.setattr(sys, "argv", ["example.py", "recordings"])
    with Reader(page) as reader:
        for language, code in found:
            reader.run(language, code)
        if page == "README.md":
            assert reader.names["reward"] == 1
        if hasattr(reader.names.get("env"), "close"):
            reader.names["env"].close()


def test_every_block_says_its_language():
    assert codes("") == []


def test_docs_and_examples_import_only_public_names():
    sources = codes("python")
    sources += [path.read_text("utf-8") for path in (ROOT / "examples").rglob("*.py")]
    nodes = [node for code in sources for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ImportFrom)]
    used = {(node.module, alias.name) for node in nodes if node.module.startswith("phoneworld") for alias in node.names}
    public = listed()
    private = {(module, name) for module, name in used if name not in public.get(module, ())}
    assert used and {f"{module}.{name}" for module, name in private} <= set(public)


def command_lines():
    for page in PAGES:
        for _, code in blocks(page, *SHELL):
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
    assert all(parse(code) for language, parse in parsers.items() for code in codes(language))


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


def test_the_tutorials_blocks_make_an_app_that_passes_the_audit(tmp_path):
    (tmp_path / "app.py").write_text("\n\n".join(code for _, code in blocks("writing-apps.md", "python")), "utf-8")
    result = run_cli("verify", tmp_path / "app.py", "--seeds", 1, "--json")
    assert (result.code, result.json["failures"], result.json["tasks"]) == (0, [], 11)
