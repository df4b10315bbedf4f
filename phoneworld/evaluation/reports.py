"""Writes every report of one run, or of several side by side."""

from collections.abc import Sequence
from pathlib import Path

from phoneworld.errors import InputError, MissingExtra
from phoneworld.evaluation import tables
from phoneworld.evaluation.page import report_page
from phoneworld.evaluation.runs import RUN_FILE, Run
from phoneworld.evaluation.spreadsheets import csv_bytes, workbook_bytes
from phoneworld.evaluation.summary import BREAKDOWNS, Summary, compare
from phoneworld.storage.outputs import json_bytes, replace_files

PAGE, SUMMARY, EPISODES, FIGURES = "report.html", "summary.csv", "episodes.csv", "report.json"
WORKBOOK = "report.xlsx"


def write_reports(runs: Sequence[Run], folder: Path) -> Summary:
    """Returns the comparison, with the `reports` that were written and `notes` on any that were not."""
    is_own = [run.folder.resolve() for run in runs] == [folder.resolve()]
    if not is_own and (folder / RUN_FILE).exists():
        raise InputError("is a run, whose own reports would be lost; name another folder", folder)
    comparison = compare(runs)
    summaries = comparison["runs"]
    summary, episodes = tables.summary_table(summaries), tables.episodes_table(runs, summaries)
    breakdowns = (tables.breakdown_table(summaries, field) for field in BREAKDOWNS)
    compared = (*tables.track_tables(summaries), tables.paired_table(summaries))
    details = (*compared, *breakdowns, episodes, tables.settings_table(summaries))
    files: dict[str, bytes | None] = {
        PAGE: report_page(runs, comparison, folder).encode(errors="replace"),
        SUMMARY: csv_bytes(summary),
        EPISODES: csv_bytes(episodes),
    }
    notes = []
    try:
        files[WORKBOOK] = workbook_bytes([summary, *(table for table in details if table.rows)])
    except MissingExtra as error:
        notes.append(f"No Excel workbook was written: {error}")
        files[WORKBOOK] = None
    files[FIGURES] = json_bytes(comparison)
    for kept in replace_files(folder, files, set_aside=is_own):
        notes.append(f"An earlier report may hold edits, so it was kept as {kept}.")
    return comparison | {"reports": [str(folder / name) for name, data in files.items() if data], "notes": notes}
