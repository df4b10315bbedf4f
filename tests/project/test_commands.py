from pathlib import Path

import pytest
from PIL import Image

from phoneworld.cli import COMMANDS
from support.cli import run_cli

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_and_is_in_the_readme(name):
    assert run_cli(name, "--help").code == 0
    assert f"`{name}" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_demo_records_imports_audits_plays_and_animates(tmp_path):
    result = run_cli("demo", "--out", tmp_path / "演示", "--json")
    assert (result.code, result.json["episodes"], result.json["reward"], result.json["failures"]) == (0, 6, 1, [])
    assert Path(result.json["report"]).is_file() and Image.open(result.json["animation"]).n_frames > 5


def test_the_gallery_draws_every_screen(tmp_path):
    sheets = run_cli(
        "gallery", "meituan", "--out", tmp_path, "--width", 90, "--columns", 10, "--rows", 4, "--json"
    ).json["sheets"]
    assert [Image.open(sheet).size for sheet in sheets] == [(988, 928), (988, 928), (988, 468)]


def test_the_benchmark_sets_figures_beside_their_targets():
    result = run_cli("bench", "--steps", 20, "--only", "720x1600", "--only", "snapshot_ms", "--json").json
    assert result["720x1600"]["steps"] == 20
    assert [target["value"] for target in result["targets"]] == [result["snapshot_ms"] / result["720x1600"]["step_ms"]]


def test_the_benchmark_counts_collected_samples_and_evaluated_steps_in_encodings():
    result = run_cli("bench", "--steps", 20, "--only", "collect", "--only", "eval", "--json").json
    ratios = [result[part]["cpu_ms"] / result[part]["encoding_ms"] for part in ("collect", "eval")]
    assert [target["value"] for target in result["targets"]] == ratios
    assert result["collect"]["count"] > 2 < result["eval"]["count"]
