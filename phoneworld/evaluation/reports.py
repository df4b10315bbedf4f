"""Writes every report of one run, or of several side by side."""

from collections.abc import Sequence
from pathlib import Path

from phoneworld.errors import InputError, MissingExtra
from phoneworld.evaluation import tables
from phoneworld.evaluation.page import report_page
from phoneworld.evaluation.runs import RUN_FILE, Run
from phoneworld.evaluation.spreadsheets import csv_bytes, workbook_bytes
from phoneworld.evaluation.summary import BREAKDOWNS, Summary, compare
from phoneworld.files import write_atomic, write_json

PAGE, SUMMARY, EPISODES, FIGURES = ALWAYS_WRITTEN = "report.html", "summary.csv", "episodes.csv", "report.json"
WORKBOOK = "report.xlsx"


def write_reports(runs: Sequence[Run], folder: Path) -> Summary:
    """Returns the comparison, with the `reports` that were written and `notes` on any that were not."""
    _check_free(runs, folder)
    comparison = compare(runs)
    summaries = comparison["runs"]
    summary, episodes = tables.summary_table(summaries), tables.episodes_table(runs, summaries)
    breakdowns = (tables.breakdown_table(summaries, field) for field in BREAKDOWNS)
    compared = (*tables.track_tables(summaries), tables.paired_table(summaries))
    details = (*compared, *breakdowns, episodes, tables.settings_table(summaries))
    files = {
        PAGE: report_page(runs, comparison, folder).encode(errors="replace"),
        SUMMARY: csv_bytes(summary),
        EPISODES: csv_bytes(episodes),
    }
    notes = []
    try:
        files[WORKBOOK] = workbook_bytes([summary, *(table for table in details if table.rows)])
    except MissingExtra as error:
        notes.append(f"No Excel workbook was written: {error}")
        (folder / WORKBOOK).unlink(missing_ok=True)
    for name, data in files.items():
        write_atomic(folder / name, data)
    write_json(folder / FIGURES, comparison)
    return comparison | {"reports": [str(folder / name) for name in (*files, FIGURES)], "notes": notes}


def _check_free(runs: Sequence[Run], folder: Path) -> None:
    """Only a run's own reports, or an earlier comparison, are ever replaced."""
    if [run.folder.resolve() for run in runs] == [folder.resolve()]:
        return
    if (folder / RUN_FILE).exists():
        raise InputError("is a run, whose own reports would be lost; name another folder", folder)
    found = [name for name in (*ALWAYS_WRITTEN, WORKBOOK) if (folder / name).exists()]
    if found and not set(ALWAYS_WRITTEN) <= set(found):
        raise InputError(f"holds a {found[0]} that is not from a comparison; name another folder", folder)
