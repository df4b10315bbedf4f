import pytest

from support.cli import run_cli
from support.importing import record_groceries


@pytest.fixture(scope="session")
def grocery_recordings(tmp_path_factory):
    return record_groceries(tmp_path_factory.mktemp("recordings") / "errands")


@pytest.fixture(scope="session")
def grocery_app(grocery_recordings, tmp_path_factory):
    folder = tmp_path_factory.mktemp("apps") / "购物 list"
    assert run_cli("import-trace", grocery_recordings, "--out", folder).code == 0
    return folder


@pytest.fixture(scope="session")
def imported(real_traces, tmp_path_factory):
    """Imports a set of real recordings once, and gives its folder and summary."""
    done = {}

    def run(name, *flags):
        if (name, flags) not in done:
            folder = tmp_path_factory.mktemp("real") / name
            result = run_cli("import-trace", real_traces / name, "--out", folder, "--json", *flags)
            assert result.code == 0, result.err
            done[name, flags] = folder, result.json
        return done[name, flags]

    return run
