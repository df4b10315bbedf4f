"""Scores an agent on a set of problems, keeps every result as it comes, and reports on one run or several."""

from phoneworld.evaluation.evaluator import evaluate
from phoneworld.evaluation.problems import Problem, draw_problems
from phoneworld.evaluation.reports import write_reports
from phoneworld.evaluation.runs import Run
from phoneworld.evaluation.suites import Suite, load_suite, suite_names
from phoneworld.evaluation.summary import summarize

__all__ = [
    "Problem",
    "Run",
    "Suite",
    "draw_problems",
    "evaluate",
    "load_suite",
    "suite_names",
    "summarize",
    "write_reports",
]
