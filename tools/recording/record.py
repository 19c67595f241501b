#!/usr/bin/env python3
"""Record a real game as the animated SVG at the top of the README.

It runs hopsnake in a tmux of its own, presses the keys that a player would,
and reads the screen as it changes. Usage: record.py [PROGRAM [OUTPUT]]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from screen import COLUMNS, ROWS, Screen, parse_screen
from svg import animate

ROOT = Path(__file__).resolve().parents[2]
OPTIONS = ["--name", "You", "--seed", "7"]
SAMPLE_SECONDS = 0.02
START_SECONDS = 10
# The keys to press, and how long to watch after each.
SCRIPT = [("", 2.5), ("Enter", 0.5), ("f", 27.0)]


class Pane:
    """The one pane of a private tmux server."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def tmux(self, *words: str) -> str:
        return subprocess.check_output(
            ["tmux", "-u", "-f", os.devnull, "-S", f"{self.folder}/tmux"]
            + list(words),
            env={
                "PATH": os.environ["PATH"],
                "LC_ALL": "C.UTF-8",
                "XDG_STATE_HOME": self.folder,
            },
            encoding="utf-8",
        )

    def start(self, command: list[str]) -> None:
        self.tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS),
                  "env", "TERM=tmux-256color", *command)
        deadline = time.monotonic() + START_SECONDS
        while "Quit" not in self.capture():
            if time.monotonic() > deadline:
                sys.exit("the menu never appeared")
            time.sleep(SAMPLE_SECONDS)

    def capture(self) -> str:
        return self.tmux("capture-pane", "-p", "-e", "-N")


def watch(pane: Pane) -> list[tuple[float, Screen]]:
    """Follow the script, and return each new screen with its time."""
    frames: list[tuple[float, str]] = []
    started = time.monotonic()
    for key, seconds in SCRIPT:
        if key:
            pane.tmux("send-keys", key)
        until = time.monotonic() + seconds
        previous = ""
        while time.monotonic() < until:
            text = pane.capture()
            # A screen that was seen only once may have been half drawn.
            if text == previous and (not frames or text != frames[-1][1]):
                frames.append((time.monotonic() - started, text))
            previous = text
            time.sleep(SAMPLE_SECONDS)
    return [(at, parse_screen(text)) for at, text in frames]


def main(program: str = str(ROOT / "build" / "hopsnake"),
         output: str = str(ROOT / "docs" / "game.svg")) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pane = Pane(folder)
        try:
            pane.start([program, *OPTIONS])
            frames = watch(pane)
        finally:
            pane.tmux("kill-session")
    Path(output).write_text(animate(frames), encoding="utf-8")
    print(f"{output}: {len(frames)} frames")


if __name__ == "__main__":
    main(*sys.argv[1:])
