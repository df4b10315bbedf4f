"""Maps five top-level folders into the one import name, and compiles what makes a step fast, where it can."""

import os

from setuptools import Extension, find_packages, setup

FOLDERS = {"phoneworld": "phoneworld"} | {
    f"phoneworld.{name}": name for name in ("apps", "tasks", "verifiers", "trace_importer", "docs")
}
PAINTER, LAYOUT = "phoneworld/painters/native_source", "phoneworld/ui/native_source"
# A fused multiply and add would round differently from Python, and move an edge by a pixel.
FLAGS = ["/std:c11"] if os.name == "nt" else ["-O3", "-ffp-contract=off"]
OPTIONAL = {"optional": True, "py_limited_api": True, "extra_compile_args": FLAGS}

setup(
    package_dir=FOLDERS,
    packages=[
        package
        for root, folder in FOLDERS.items()
        for package in (root, *(f"{root}.{name}" for name in find_packages(folder)))
    ],
    package_data={"": ["py.typed", "static/*", "templates/*", "data/*"], "phoneworld.docs": ["*.md"]},
    include_package_data=False,
    ext_modules=[
        Extension(
            "phoneworld.painters.native",
            [f"{PAINTER}/module.c", f"{PAINTER}/draw.c"],
            depends=[f"{PAINTER}/strokes.h"],
            **OPTIONAL,
        ),
        Extension(
            "phoneworld.ui.native",
            [f"{LAYOUT}/{name}.c" for name in ("module", "measure", "emit")],
            depends=[f"{LAYOUT}/layout.h"],
            **OPTIONAL,
        ),
        Extension("phoneworld.untracking", ["phoneworld/untracking.c"], **OPTIONAL),
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
