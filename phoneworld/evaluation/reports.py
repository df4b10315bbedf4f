"""Writes every report of one run, or of several side by side."""

from collections.abc import Sequence
from pathlib import Path

from phoneworld.errors import MissingExtra
from phoneworld.evaluation import tables
from phoneworld.evaluation.page import report_page
from phoneworld.evaluation.runs import Run
from phoneworld.evaluation.spreadsheets import csv_bytes, workbook_bytes
from phoneworld.evaluation.summary import BREAKDOWNS, Summary, compare
from phoneworld.files import write_atomic, write_json

PAGE = "report.html"
WORKBOOK = "report.xlsx"


def write_reports(runs: Sequence[Run], folder: Path) -> Summary:
    """Returns the comparison, with the `reports` that were written and `notes` on any that were not."""
    comparison = compare(runs)
    summaries = comparison["runs"]
    summary, episodes = tables.summary_table(summaries), tables.episodes_table(runs, summaries)
    breakdowns = (tables.breakdown_table(summaries, field) for field in BREAKDOWNS)
    details = (tables.paired_table(summaries), *breakdowns, episodes, tables.settings_table(summaries))
    files = {
        PAGE: report_page(runs, comparison, folder).encode(errors="replace"),
        "summary.csv": csv_bytes(summary),
        "episodes.csv": csv_bytes(episodes),
    }
    notes = []
    try:
        files[WORKBOOK] = workbook_bytes([summary, *(table for table in details if table.rows)])
    except MissingExtra as error:
        notes.append(f"No Excel workbook was written: {error}")
        (folder / WORKBOOK).unlink(missing_ok=True)
    for name, data in files.items():
        write_atomic(folder / name, data)
    write_json(folder / "report.json", comparison)
    return comparison | {"reports": [str(folder / name) for name in (*files, "report.json")], "notes": notes}
