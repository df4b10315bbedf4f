"""Clinic: a hospital's WeChat mini-app for appointments and test results."""

from phoneworld.apps.clinic import booking, family, forms, records, results, seeding, visits
from phoneworld.apps.clinic.app import clinic

__all__ = ["booking", "clinic", "family", "forms", "records", "results", "seeding", "visits"]
