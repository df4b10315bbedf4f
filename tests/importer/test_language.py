import json
import shutil
from pathlib import Path

import pytest

from phoneworld import make


@pytest.mark.parametrize("language", ["zh", "en"])
def test_an_imported_app_speaks_its_recordings_language_unless_told_otherwise(language, tmp_path):
    file = shutil.copytree(Path(__file__).parent / "version-1-app", tmp_path / "app") / "app.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"language": language}))
    assert make(str(file.parent)).unwrapped.options["locale"] == language
    assert make(str(file.parent), locale="zh").unwrapped.options["locale"] == "zh"
