"""A terminal's cells, read from what `tmux capture-pane -e` prints."""

import re
from typing import NamedTuple

COLUMNS, ROWS = 80, 24
FOREGROUND, BACKGROUND = "#d7d7d7", "#101014"


class Cell(NamedTuple):
    glyph: str = " "
    ink: str = FOREGROUND
    paper: str = BACKGROUND
    bold: bool = False


Screen = dict[tuple[int, int], Cell]


def xterm_colour(number: int) -> str:
    """One of the colours from 16 up, which are all that the game uses."""
    if number >= 232:
        return "#" + f"{8 + 10 * (number - 232):02x}" * 3
    steps = [(number - 16) // place % 6 for place in (36, 6, 1)]
    return "#" + "".join(f"{step and 55 + 40 * step:02x}" for step in steps)


class Pen:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.ink, self.paper = FOREGROUND, BACKGROUND
        self.bold = self.reverse = False

    def apply(self, parameters: str) -> None:
        for colour, code in re.findall(r"(?:([34]8);5;)?(\d+)", parameters):
            if colour == "38":
                self.ink = xterm_colour(int(code))
            elif colour == "48":
                self.paper = xterm_colour(int(code))
            elif code == "0":
                self.reset()
            elif code == "1":
                self.bold = True
            elif code == "7":
                self.reverse = True
            elif code == "39":
                self.ink = FOREGROUND
            elif code == "49":
                self.paper = BACKGROUND

    def write(self, glyph: str) -> Cell:
        ink, paper = self.ink, self.paper
        if self.reverse:
            ink, paper = paper, ink
        if glyph == " ":
            return Cell(paper=paper)
        return Cell(glyph, ink, paper, self.bold)


def parse_screen(text: str) -> Screen:
    screen = {(x, y): Cell() for y in range(ROWS) for x in range(COLUMNS)}
    pen = Pen()
    for y, line in enumerate(text.splitlines()):
        x = 0
        for parameters, glyph in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if glyph:
                screen[x, y] = pen.write(glyph)
                x += 1
            else:
                pen.apply(parameters or "0")
    return screen
