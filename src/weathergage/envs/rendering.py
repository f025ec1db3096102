"""`render_mode`, alike in every environment."""

from abc import ABC, abstractmethod
from typing import Any

import gymnasium
import numpy as np
from PIL.Image import Image

from weathergage.game import Json, Malformed
from weathergage.messages import either, quote, t

RENDER_MODES = ["human", "ansi", "rgb_array"]
RENDER_METADATA: Json = {"render_modes": RENDER_MODES, "render_fps": 4}


def read_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise Malformed(
            "unknown-render-mode",
            t(
                "The render mode should be {modes}, not {found}.",
                modes=either(RENDER_MODES),
                found=quote(mode),
            ),
        )
    return mode


class Rendered(ABC):
    """An environment that can be described and drawn. It comes first among the base classes."""

    render_mode: str | None

    def render(self) -> Any:
        """Text for `ansi`, and pixels for `rgb_array`. `human` prints the text."""
        match self.render_mode:
            case "ansi":
                return self._describe()
            case "rgb_array":
                return np.array(self._draw())
            case "human":
                print(self._describe(), end="\n\n")
            case None:
                gymnasium.logger.warn("There is nothing to render without a render_mode.")
        return None

    def _show(self) -> None:
        """To be called after each reset and step, when `human` renders unasked."""
        if self.render_mode == "human":
            self.render()

    @abstractmethod
    def _describe(self) -> str: ...

    @abstractmethod
    def _draw(self) -> Image:
        """In RGB, and always of one size, with even sides so that it can go in a video."""
