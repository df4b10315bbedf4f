"""`phoneworld pictures`: makes a picture pack from photographs and imported apps."""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

from phoneworld.cli.output import JsonFlag, console, print_json, progress_bar
from phoneworld.formats import counted
from phoneworld.packs.making import NO_SUBJECT, make_pack
from phoneworld.packs.recogniser import MODEL
from phoneworld.storage.outputs import listed


def command(
    sources: Annotated[list[Path], typer.Argument(help="Photographs, folders of them, and imported apps.")],
    out: Annotated[Path, typer.Option(help="The folder for the pack.")],
    model: Annotated[
        str | None, typer.Option(help=f"Look at each photograph with a SigLIP model, such as {MODEL}.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a pack of photographs, which --pictures shows in place of drawn pictures."""
    with progress_bar("Matching") as show:
        made = make_pack(sources, out, model, show)
    counts = {subject: len(files) for subject, files in made.subjects.items()}
    if as_json:
        print_json({"pack": str(out), "digest": made.digest, "subjects": counts, "left_out": made.left_out})
        return
    console.print(f"{out}: {counted(sum(counts.values()), 'photograph')} of {counted(len(counts), 'subject')}")
    console.print(", ".join(f"{subject} {count}" for subject, count in counts.items()))
    by_reason = defaultdict(list)
    for where, reason in made.left_out.items():
        by_reason[reason].append(where)
    for reason, places in by_reason.items():
        console.print(f"Left out {len(places)}, since {reason}: {listed(places)}")
    if NO_SUBJECT in by_reason:
        console.print(f"To match photographs by what they show, add --model {MODEL}")
