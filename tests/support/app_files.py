"""Small apps as a user would keep them: Python files in a folder, and copies of an imported one."""

import json
import shutil
from pathlib import Path

TESTS = Path(__file__).parents[1]
GROCERIES = TESTS.parent / "examples" / "groceries" / "groceries.py"
IMPORTED = TESTS / "importer" / "version-2-app"

APP = """\
from pathlib import Path

from content import WORDS
from phoneworld.kit import Button, Page, TitleBar
from phoneworld.phone import App, Do, Record
from phoneworld.ui import Text

with open(__file__ + ".runs", "a") as log:
    log.write("x")

app = App("{id}", "{name}")


class Pick(Record, table="{table}"):
    word: str


def pick(ctx, word):
    ctx.state.add(Pick(word=word))


@app.screen
def home(view):
    from extras.footer import FOOTER

    buttons = [Button(word, Do(pick, word)) for word in WORDS]
    return Page(TitleBar(app.name, back=False), *buttons, Text(FOOTER))


import tasks

if __name__ == "__main__":
    Path(__file__).with_name("unrelated.txt").write_text("ran as a script")
"""
CONTENT = """\
import json
from pathlib import Path

WORDS = json.loads((Path(__file__).parent / "lists" / "words.json").read_text())
"""
TASKS = '''\
import content
from app import Pick, app, pick
from phoneworld.phone import Do
from phoneworld.tasks import Tap, Task, template
from phoneworld.verifiers import Inserted


@template(app, level=1)
def choose(world, rng):
    """Choose a word."""
    word = rng.choice(content.WORDS)
    return Task(instruction=f"Choose {word}", verifier=Inserted(Pick, word=word), solution=[Tap(Do(pick, word))])
'''


def write_app(folder, id="picker", name=None, table=None, words=("plum", "pear", "fig")):
    """An app with siblings, a lazily imported subfolder and a data file. Returns the path of its app.py."""
    files = {
        "app.py": APP.format(id=id, name=name or id.title(), table=table or f"{id}.picks"),
        "content.py": CONTENT,
        "tasks.py": TASKS,
        "extras/footer.py": f"FOOTER = 'made in {folder.name}'\n",
        "lists/words.json": json.dumps(words),
        "unrelated.txt": "not the app's",
    }
    for relative, text in files.items():
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (folder / relative).write_text(text, "utf-8")
    return folder / "app.py"


def times_run(file):
    log = Path(f"{file}.runs")
    return len(log.read_text()) if log.exists() else 0


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def copy_imported(folder, **changes):
    """The imported Groceries, with other values for some of the keys of its app.json."""
    file = Path(shutil.copytree(IMPORTED, folder), "app.json")
    if changes:
        file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | changes), "utf-8")
    return folder


def solve(env, task, seed=0):
    """Plays the task's solution, and returns the last reward."""
    env.reset(seed=seed, options={"task": task})
    for action in env.unwrapped.solution():
        _, reward, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            break
    return reward
