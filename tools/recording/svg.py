"""Screens as one looping SVG.

Each frame paints only the cells that changed, over those before it. Blocks
and lines are drawn as shapes, so that they join up in any font.
"""

from collections import defaultdict
from html import escape

from screen import BACKGROUND, COLUMNS, ROWS, Cell, Screen

WIDTH, HEIGHT = 10, 20
MARGIN = 10
LAST_FRAME_SECONDS = 0.5

Box = tuple[int, int, int, int]  # top, height, left, width
BLOCKS: dict[str, list[Box]] = {
    " ": [], "█": [(0, 20, 0, 10)],
    "▀": [(0, 10, 0, 10)], "▄": [(10, 10, 0, 10)],
    "▂": [(15, 5, 0, 10)], "▃": [(12, 8, 0, 10)],
    "▌": [(0, 20, 0, 5)], "▐": [(0, 20, 5, 5)],
    "▙": [(0, 10, 0, 5), (10, 10, 0, 10)],
}
FILLED = {
    "●": "M0 10a5 5 0 0 0 10 0a5 5 0 0 0-10 0",
    "▲": "M1 14h8L5 5", "▼": "M1 6h8L5 15",
    "►": "M1 5v10l8-5", "◄": "M9 5v10L1 10",
}
STROKED = {
    "─": "M0 10.5h10", "│": "M5.5 0v20",
    "╭": "M5.5 20v-5q0-4.5 4.5-4.5", "╮": "M5.5 20v-5q0-4.5-5.5-4.5",
    "╰": "M5.5 0v6q0 4.5 4.5 4.5", "╯": "M5.5 0v6q0 4.5-5.5 4.5",
}
SHADES = {"░": 0.25, "▒": 0.5}


def draw_glyph(cell: Cell) -> str:
    if cell.glyph in FILLED:
        return f'<path d="{FILLED[cell.glyph]}" fill="{cell.ink}"/>'
    if cell.glyph in STROKED:
        return (f'<path d="{STROKED[cell.glyph]}" stroke="{cell.ink}" '
                'fill="none"/>')
    if cell.glyph in SHADES:
        return (f'<path d="M0 0h10v20H0" fill="{cell.ink}" '
                f'opacity="{SHADES[cell.glyph]}"/>')
    weight = ' font-weight="bold"' if cell.bold else ""
    return (f'<text x="5" y="15" fill="{cell.ink}"{weight}>'
            f"{escape(cell.glyph)}</text>")


def outline(boxes: list[Box]) -> str:
    """The boxes as one path, with those that touch in a row joined."""
    runs: list[Box] = []
    for top, height, left, width in sorted(boxes):
        if runs and runs[-1][:2] == (top, height) \
                and sum(runs[-1][2:]) == left:
            left, width = runs[-1][2], runs.pop()[3] + width
        runs.append((top, height, left, width))
    return "".join(f"M{left} {top}h{width}v{height}H{left}"
                   for top, height, left, width in runs)


def draw_blocks(changed: Screen) -> str:
    """One path for each colour of paper, then of ink."""
    papers: dict[str, list[Box]] = defaultdict(list)
    inks: dict[str, list[Box]] = defaultdict(list)
    for (x, y), cell in changed.items():
        papers[cell.paper].append((y * HEIGHT, HEIGHT, x * WIDTH, WIDTH))
        for top, height, left, width in BLOCKS.get(cell.glyph, []):
            inks[cell.ink].append(
                (y * HEIGHT + top, height, x * WIDTH + left, width))
    return "".join(f'<path fill="{colour}" d="{outline(boxes)}"/>'
                   for colour, boxes in [*papers.items(), *inks.items()])


def draw_changes(changed: Screen, glyphs: dict[str, int]) -> str:
    """Paint the cells, adding the glyphs that are new to `glyphs`."""
    parts = [draw_blocks(changed)]
    for (x, y), cell in changed.items():
        if cell.glyph not in BLOCKS:
            drawing = draw_glyph(cell)
            number = glyphs.setdefault(drawing, len(glyphs))
            parts.append(f'<use href="#g{number}" x="{x * WIDTH}" '
                         f'y="{y * HEIGHT}"/>')
    return "".join(parts)


def animate(frames: list[tuple[float, Screen]]) -> str:
    first = frames[0][0]
    seconds = frames[-1][0] - first + LAST_FRAME_SECONDS
    glyphs: dict[str, int] = {}
    layers = []
    shown: Screen = {}
    for at, screen in frames:
        changed = {place: cell for place, cell in screen.items()
                   if cell != shown.get(place, Cell())}
        timing = ('<g display="none"><animate attributeName="display" '
                  f'values="none;inline" dur="{seconds:.1f}" '
                  f'keyTimes="0;{(at - first) / seconds:.4f}" '
                  'calcMode="discrete" repeatCount="indefinite"/>')
        layers.append((timing if shown else "<g>")
                      + draw_changes(changed, glyphs) + "</g>")
        shown = screen

    width, height = COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" font-size="15" '
        'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" '
        'text-anchor="middle"><title>A game of hopsnake</title><defs>',
        *(f'<g id="g{n}">{drawing}</g>' for drawing, n in glyphs.items()),
        f'</defs><rect width="{width}" height="{height}" rx="{MARGIN}" '
        f'fill="{BACKGROUND}"/><g transform="translate({MARGIN} {MARGIN})" '
        'shape-rendering="crispEdges">',
        *layers,
        "</g></svg>\n",
    ])
