"""`phoneworld doctor`: what is missing on this machine, and a self-test for a phone."""

from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from typing import Annotated

import typer

from phoneworld.android.diagnosis import Diagnosis, diagnose_phones
from phoneworld.cli.output import JsonFlag, console, print_json
from phoneworld.errors import MachineryFault

EXTRAS = {
    "agents": ("openai", "openpyxl"),
    "train": ("torch", "transformers", "peft", "accelerate"),
    "ray": ("ray",),
}
_STYLES = {"ok": "green", "missing": "yellow", "broken": "red"}


def command(
    serial: Annotated[str | None, typer.Option(help="Check this phone alone. It may be HOST:PORT.")] = None,
    self_test: Annotated[bool, typer.Option("--self-test", help="Open, scroll and search an app on it.")] = False,
    app: Annotated[str, typer.Option(help="The self-test's app. It needs a list and a search box.")] = "Settings",
    as_json: JsonFlag = False,
) -> None:
    """Check adb, phones, their keyboards, the painters and the extras, and say how to mend each."""
    rows = []
    for row in _diagnoses(serial, app if self_test else None):
        rows.append(row)
        if not as_json:
            console.print(f"{row.status:8}", style=_STYLES[row.status], end="")
            console.print(f"{row.check}: {row.found}" + (f"\n{'':8}To mend: {row.mend}" if row.mend else ""))
    healthy = all(row.status != "broken" for row in rows)
    if as_json:
        print_json({"ok": healthy, "checks": [row._asdict() for row in rows]})
    if not healthy:
        raise typer.Exit(1)


def _diagnoses(serial: str | None, test_app: str | None) -> Iterator[Diagnosis]:
    yield _painter()
    yield _browser()
    for extra, modules in EXTRAS.items():
        if absent := [module for module in modules if find_spec(module) is None]:
            mend = f'in the PhoneWorld folder, run `pip install ".[{extra}]"`'
            yield Diagnosis(f"extra {extra}", "missing", f"no {', '.join(absent)}", mend)
        else:
            yield Diagnosis(f"extra {extra}", "ok", ", ".join(modules))
    yield from diagnose_phones(serial)
    if test_app:
        yield from _self_test(serial, test_app)


def _painter() -> Diagnosis:
    from phoneworld.painters.raster import IS_NATIVE

    if IS_NATIVE and find_spec("phoneworld.ui.native"):
        return Diagnosis("painter", "ok", "native")
    mend = "install a C compiler and Python's headers, and then PhoneWorld again"
    return Diagnosis("painter", "missing", "not compiled, so slower Python code gives the same pixels", mend)


def _browser() -> Diagnosis:
    from playwright.sync_api import sync_playwright

    from phoneworld.painters.chromium import find_chromium, launch

    with sync_playwright() as playwright:
        try:
            find_chromium(playwright)
        except MachineryFault as error:
            return Diagnosis("browser", "missing", 'renderer="browser" cannot be used', str(error))
        try:
            with closing(launch(playwright)) as browser:
                return Diagnosis("browser", "ok", f"Chromium {browser.version}")
        except MachineryFault as error:
            return Diagnosis("browser", "broken", str(error), "run `playwright install --with-deps chromium`")


def _self_test(serial: str | None, app: str) -> Iterator[Diagnosis]:
    from phoneworld.android.env import DeviceEnv
    from phoneworld.android.self_test import self_test

    with closing(DeviceEnv(serial, "Self-test")) as env:
        for finding in self_test(env.device, app):
            yield Diagnosis(f"self-test, {finding.check}", "ok" if finding.passed else "broken", finding.found)
