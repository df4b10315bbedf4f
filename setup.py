"""Maps four top-level folders into the one import name, without listing every package by hand."""

from setuptools import find_packages, setup

FOLDERS = {"phoneworld": "phoneworld"} | {
    f"phoneworld.{name}": name for name in ("apps", "tasks", "verifiers", "trace_importer")
}

setup(
    package_dir=FOLDERS,
    packages=[
        package
        for root, folder in FOLDERS.items()
        for package in (root, *(f"{root}.{name}" for name in find_packages(folder)))
    ],
    package_data={"": ["py.typed", "static/*", "templates/*", "data/*"]},
)
