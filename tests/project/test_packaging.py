import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from phoneworld.benchmark.measures import HEAVY_MODULES
from support.cli import run_cli

ROOT = Path(__file__).parents[2]
FOLDERS = {"phoneworld": "phoneworld"} | {
    name: f"phoneworld/{name}" for name in ("apps", "tasks", "verifiers", "trace_importer")
}


def sources():
    """Each file of the package, by its path in the wheel."""
    manual = [*(ROOT / "docs").glob("*.md"), *(ROOT / "docs").glob("*.py")]
    return {f"phoneworld/docs/{path.name}": path for path in manual} | {
        f"{target}/{path.relative_to(ROOT / folder).as_posix()}": path
        for folder, target in FOLDERS.items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and path.suffix not in (".c", ".h")
    }


def run(*args, **options):
    return subprocess.run(
        [sys.executable, *map(str, args)], capture_output=True, text=True, check=True, **options
    ).stdout


@pytest.mark.skipif(
    not (shutil.which("cc") and Path(sysconfig.get_path("include"), "Python.h").exists()),
    reason="nothing to compile with",
)
def test_the_optional_modules_were_compiled():
    assert all(map(find_spec, ("phoneworld.painters.native", "phoneworld.ui.native", "phoneworld.untracking")))


def test_the_wheel_holds_every_module_and_data_file_under_one_name(tmp_path):
    for name in (*FOLDERS, "docs"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__", "*.so"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    run("-m", "build", "--no-isolation", cwd=tmp_path)  # by way of a source archive, so that must be whole too
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == set(sources())


def test_an_env_loads_no_heavy_library_or_other_app(tmp_path):
    script = "import sys, phoneworld; phoneworld.make('meituan').reset(); print(*sys.modules)"
    loaded = set(run("-c", script, cwd=tmp_path).split())
    assert not loaded & set(HEAVY_MODULES)
    assert {name.split(".")[2] for name in loaded if name.startswith("phoneworld.apps.")} == {"meituan"}


def test_the_example_app_runs():
    assert run(ROOT / "examples" / "groceries" / "groceries.py").endswith("5 tasks audited, 0 failures\n")


def test_the_example_shop_passes_the_audit_and_is_short(tmp_path):
    folder = ROOT / "examples" / "plant_shop"
    result = run_cli("verify", folder / "app.py", "--seeds", 1, "--json")
    assert (result.code, result.json["tasks"], result.json["failures"]) == (0, 18, [])
    assert run_cli("gallery", folder / "app.py", "--width", 90, "--out", tmp_path, "--json").json["not_reached"] == []
    assert sum(len((folder / name).read_text("utf-8").splitlines()) for name in ("app.py", "tasks.py")) <= 500


def test_another_package_registers_an_app_by_entry_point(tmp_path):
    project = shutil.copytree(ROOT / "examples" / "groceries", tmp_path / "project")
    run(
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        tmp_path / "site",
        project,
    )
    script = "import gymnasium; print(gymnasium.make('phoneworld:PhoneWorld/Groceries-v0').reset(seed=0)[1]['task'])"
    assert run("-c", script, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")}, cwd=tmp_path).startswith(
        "groceries."
    )
