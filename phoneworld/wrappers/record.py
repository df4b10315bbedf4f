"""Records every episode as a trace, which `import-trace` reads and `verify` replays."""

from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any, SupportsFloat

import gymnasium as gym

from phoneworld.envs.options import choice
from phoneworld.errors import InputError
from phoneworld.recording.writer import EpisodeWriter, phone_env


class RecordEpisodes(gym.Wrapper[Any, Any, Any, Any], gym.utils.RecordConstructorArgs):
    """Writes `folder/000000`, `folder/000001` and so on, skipping numbers that are taken, even by other processes.

    An episode that is abandoned by `reset` or `close` is saved too, with its success unknown.
    Put it outside `TextActions` to keep the model's replies.
    """

    def __init__(self, env: gym.Env[Any, Any], folder: str | PathLike[str], image_format: str = "jpg") -> None:
        """Saves the episodes of `env` in `folder`, with "jpg" or "png" screenshots. `saved` lists those written."""
        gym.utils.RecordConstructorArgs.__init__(self, folder=str(folder), image_format=image_format)
        super().__init__(env)
        self.folder = Path(folder)
        self.saved: list[Path] = []
        self._format = choice("image_format", image_format, ("jpg", "png"))
        self._numbers = count()
        self._writer: EpisodeWriter | None = None

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Saves any unfinished episode, then resets the env and returns its observation and `info`."""
        self._save()
        return self.env.reset(seed=seed, options=options)

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        """Steps the env, records the step and returns the env's result. An episode is saved when it ends."""
        if self._writer is None and not phone_env(self).episode.over:
            self._writer = EpisodeWriter(self, self._new_folder(), self._format)
            self._writer.show()
        result = self.env.step(action)
        assert self._writer is not None
        self._writer.took(reply=action if isinstance(action, str) else None)
        if not result[2]:
            self._writer.show()
        if result[2] or result[3]:
            self._save()
        return result

    def close(self) -> None:
        """Saves any unfinished episode, and closes the env."""
        self._save()
        super().close()

    def _save(self) -> None:
        writer, self._writer = self._writer, None
        if writer is not None:
            writer.save()
            self.saved.append(writer.folder)

    def _new_folder(self) -> Path:
        while True:
            folder = self.folder / f"{next(self._numbers):06}"
            try:
                folder.mkdir(parents=True)
            except OSError as error:
                if not folder.exists():
                    raise InputError(f"cannot be written ({error.strerror})", self.folder) from error
            else:
                return folder
