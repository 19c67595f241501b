#!/usr/bin/env python3
"""A starter bot: it takes the shortest route to food. Copy it, and improve `choose`.

It never looks past the next meal, so it often traps itself. Mend that first.

    hopsnake bot check 'cmd:python3 bot.py'
    hopsnake tournament --bot 'cmd:python3 bot.py' --bot normal
"""
import json
import sys
from typing import Any

Cell = tuple[int, int]
STEPS = {"up": (0, 1), "left": (-1, 0), "right": (1, 0), "down": (0, -1)}


def cells(points: list[dict[str, int]]) -> set[Cell]:
    return {(point["x"], point["y"]) for point in points}


def choose(request: dict[str, Any], walls: set[Cell]) -> str:
    routes = request["routes"]
    hops: dict[str, int] = {move: routes[move] for move in STEPS if routes[move] is not None}
    if hops:
        return min(hops, key=lambda move: hops[move])

    # No food can be reached, so any free cell will do.
    board, head = request["board"], request["you"]["head"]
    taken = walls.union(*(cells(snake["body"]) for snake in board["snakes"]))
    for move, (dx, dy) in STEPS.items():
        x, y = head["x"] + dx, head["y"] + dy
        if 0 <= x < board["width"] and 0 <= y < board["height"] and (x, y) not in taken:
            return move
    return "up"


def main() -> None:
    walls: set[Cell] = set()
    for line in sys.stdin:
        request = json.loads(line)
        if request["type"] == "start":
            walls = cells(request["board"]["walls"])
        elif request["type"] == "move":
            # Without the flush the answer would wait in a buffer. Debug with file=sys.stderr.
            print(json.dumps({"move": choose(request, walls)}), flush=True)


if __name__ == "__main__":
    main()
