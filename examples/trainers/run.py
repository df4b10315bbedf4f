"""Installs each trainer in a virtual environment of its own, and tests the adapter and the example against it.

Run it with a Python that has PhoneWorld and pytest. Each environment borrows that Python's packages, and holds only
those that are missing there or pinned to another version.
"""

import argparse
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PINS = {file.stem: file for file in sorted(Path(__file__).with_name("requirements").resolve().glob("*.txt"))}
NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "FASTMCP_CHECK_FOR_UPDATES": "off",
    "GRADIO_ANALYTICS_ENABLED": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "OTEL_SDK_DISABLED": "true",
    "RAY_USAGE_STATS_ENABLED": "0",
    "WANDB_ERROR_REPORTING": "false",
    "WANDB_MODE": "disabled",
}
# A borrowed package may offer a plugin that the version pinned over it lacks.
DEFAULTS = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "OMP_NUM_THREADS": "1"}


def install(name: str) -> Path:
    """Returns the environment's Python."""
    folder = ROOT / f".venv-{name}"
    paths = sysconfig.get_paths("venv", vars={"base": str(folder), "platbase": str(folder)})
    python, stamp, pins = Path(paths["scripts"], "python"), folder / "installed.txt", PINS[name].read_text()
    if not (stamp.exists() and stamp.read_text() == pins):
        venv.create(folder, symlinks=os.name != "nt")
        borrow = f"import site; site.addsitedir({sysconfig.get_path('purelib')!a})\n"
        Path(paths["purelib"], "borrowed.pth").write_text(borrow)
        pip = ["-m", "pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check"]
        # The conflicts that pip would list are with borrowed packages that the trainer does not use.
        subprocess.run([python, *pip, "--no-warn-conflicts", "--requirement", PINS[name]], check=True)
        stamp.write_text(pins)
    return python


def passes(name: str) -> bool:
    """A trainer that does not import is skipped by pytest, which then fails for having run nothing."""
    print(f"== {name}", flush=True)
    tests = sorted(ROOT.glob(f"tests/integrations/installed/test_{name}*.py"))
    try:
        pytest = [install(name), "-m", "pytest", "-qs", "-m", "slow", *tests]
        subprocess.run(pytest, cwd=ROOT, env=DEFAULTS | os.environ | NO_TELEMETRY, check=True)
    except subprocess.CalledProcessError:
        return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(PINS)}; all by default")
    names = parser.parse_args().names or list(PINS)
    if unknown := [name for name in names if name not in PINS]:
        parser.error(f"unknown trainer {unknown[0]!r}; there are {', '.join(PINS)}")
    results = {name: passes(name) for name in names}
    for name, passed in results.items():
        print(f"{name:8} {'passed' if passed else 'FAILED'}")
    return int(not all(results.values()))


if __name__ == "__main__":
    sys.exit(main())
