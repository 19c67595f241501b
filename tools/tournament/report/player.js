"use strict";
// Plays the films that film.h describes. Names reach the page only as text nodes.

const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// A cell is text, a number or a finished element. Column `nameColumn` is set to the left.
function fillTable(table, headings, rows, nameColumn) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell, column) =>
    cell instanceof HTMLTableCellElement
      ? cell : element(tag, {className: column === nameColumn ? "name" : ""}, cell)));
  table.replaceChildren(element("thead", {}, row("th", headings)),
    element("tbody", {}, ...rows.map((cells) => row("td", cells))));
}

const SNAKE_COLOURS =
  ["#56b4e9", "#f0a030", "#2fc48d", "#e58cc0", "#f0e442", "#8f8cff", "#c8cdd4", "#b5784a"];
const COLOURS = {
  ground: "#12151a", chequer: "#181c23", wall: "#4a5260", food: "#ff5147",
  hazard: "#b0409055", closing: "#ffb30040",
};
const BOARD_PIXELS = {width: 760, height: 560};
const DEATHS = {
  wall: "hit a wall", self: "hit itself", body: "ran into", "head-on": "lost a head-on with",
  hunger: "starved", hazard: "died in a hazard", crushed: "was crushed",
};

// The position at any turn of a film. Going back plays it again from the start.
class Position {
  constructor(film) {
    this.film = film;
    this.rewind();
  }

  rewind() {
    this.turn = -1;
    this.trails = this.film.bodies.map((body) => body.slice(0, -1));
    this.food = new Set();
    this.events = [];
  }

  seek(turn) {
    if (turn < this.turn) this.rewind();
    while (this.turn < turn) this.apply(this.film.frames[++this.turn]);
  }

  apply(frame) {
    this.snakes = frame.s.map(([points, head, cells, length, health, ghost], id) => {
      if (head !== undefined) this.trails[id].push(head);
      return {points, alive: head !== undefined, cells, length, health, ghost};
    });
    for (const cell of frame.f ?? []) this.food.delete(cell) || this.food.add(cell);
    for (const [id, cause, other] of frame.d ?? []) {
      const rival = other >= 0 && other !== id ? ` ${this.film.names[other]}` : "";
      this.events.push(`${this.turn}: ${this.film.names[id]} ${DEATHS[cause] ?? cause}${rival}`);
    }
    if (frame.a) [this.safe, this.nextSafe] = frame.a;
  }

  // Tail first.
  body(id) {
    return this.snakes[id].alive ? this.trails[id].slice(-this.snakes[id].cells) : [];
  }
}

class Board {
  constructor(canvas, film) {
    this.film = film;
    const fit = Math.min(BOARD_PIXELS.width / film.width, BOARD_PIXELS.height / film.height, 40);
    this.scale = Math.max(1, Math.floor(fit * 2));
    canvas.width = film.width * this.scale;
    canvas.height = film.height * this.scale;
    canvas.style.width = `${film.width * fit}px`;
    this.pen = canvas.getContext("2d");
    this.walls = this.paintWalls();
  }

  // Once, at a pixel a cell.
  paintWalls() {
    const {width, height, walls} = this.film;
    const canvas = element("canvas", {width, height});
    const pen = canvas.getContext("2d");
    pen.fillStyle = COLOURS.ground;
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = COLOURS.chequer;
    for (let y = 0; y < height && this.scale >= 8; y++) {
      for (let x = y % 2; x < width; x += 2) pen.fillRect(x, y, 1, 1);
    }
    pen.fillStyle = COLOURS.wall;
    let cell = 0;
    walls.forEach((run, index) => {
      const end = cell + run;
      for (; index % 2 && cell < end; cell++) pen.fillRect(...this.corner(cell), 1, 1);
      cell = end;
    });
    return canvas;
  }

  corner(cell) {
    return [cell % this.film.width, Math.floor(cell / this.film.width)];
  }

  dot(cell, radius, colour) {
    const [x, y] = this.corner(cell);
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.arc(x + 0.5, y + 0.5, Math.max(radius, 2 / this.scale), 0, 2 * Math.PI);
    this.pen.fill();
  }

  shadeOutside([left, top, right, bottom], colour) {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.rect(0, 0, this.film.width, this.film.height);
    this.pen.rect(left, top, right - left, bottom - top);
    this.pen.fill("evenodd");
  }

  // The line breaks where a snake wraps round the edge.
  snake(body, colour, ghost) {
    const pen = this.pen;
    Object.assign(pen, {
      strokeStyle: colour, lineWidth: 0.7, lineCap: "round", lineJoin: "round",
      globalAlpha: ghost ? 0.4 : 1,
    });
    pen.beginPath();
    let [lastX, lastY] = [-2, -2];
    for (const [x, y] of body.map((cell) => this.corner(cell))) {
      if (Math.abs(x - lastX) + Math.abs(y - lastY) > 1) pen.moveTo(x + 0.5, y + 0.5);
      pen.lineTo(x + 0.5, y + 0.5);
      [lastX, lastY] = [x, y];
    }
    pen.stroke();
    this.dot(body.at(-1), 0.48, colour);
    if (this.scale >= 8) this.dot(body.at(-1), 0.17, COLOURS.ground);
    pen.globalAlpha = 1;
  }

  draw(position) {
    this.pen.setTransform(this.scale, 0, 0, this.scale, 0, 0);
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(this.walls, 0, 0);
    if (this.film.arena) this.shadeOutside(position.nextSafe, COLOURS.closing);
    this.shadeOutside(position.safe, this.film.arena ? COLOURS.wall : COLOURS.hazard);
    for (const cell of position.food) this.dot(cell, 0.27, COLOURS.food);
    position.snakes.forEach((snake, id) => {
      if (snake.alive) this.snake(position.body(id), SNAKE_COLOURS[id], snake.ghost);
    });
  }
}

class Player {
  constructor(films) {
    const actions = {
      play: () => this.setPlaying(!this.timer),
      back: () => this.jump(this.position.turn - 1),
      forward: () => this.jump(this.position.turn + 1),
      death: () => this.jump(this.turnBeforeNextDeath()),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    byId("replays").onkeydown = (event) => {
      const action = {ArrowLeft: actions.back, ArrowRight: actions.forward}[event.key];
      if (action && event.target instanceof HTMLButtonElement) action();
    };
    byId("seek").oninput = () => this.jump(Number(byId("seek").value));
    byId("speed").onchange = () => this.setPlaying(Boolean(this.timer));
    byId("game").append(...films.map((film) => element("option", {}, Player.title(film))));
    byId("game").onchange = () => this.load(films[byId("game").selectedIndex]);
    this.load(films[0]);
  }

  static title({game, names, winner, map, turns}) {
    const losers = names.filter((name, id) => id !== winner).join(", ");
    const outcome = winner < 0 ? `a draw among ${losers}` : `${names[winner]} beats ${losers}`;
    return `Game ${game}: ${outcome} (${map}, ${turns} turns)`;
  }

  load(film) {
    this.film = film;
    this.lastTurn = byId("seek").max = film.frames.length - 1;
    this.position = new Position(film);
    this.board = new Board(byId("board"), film);
    this.jump(0);
  }

  // Stops just short, so that the fatal move can be seen; the next press steps into it.
  turnBeforeNextDeath() {
    const now = this.position.turn;
    const death = this.film.frames.findIndex((frame, turn) => turn > now && frame.d);
    return death < 0 ? this.lastTurn : Math.max(death - 1, now + 1);
  }

  jump(turn) {
    this.setPlaying(false);
    this.show(turn);
  }

  setPlaying(playing) {
    clearInterval(this.timer);
    if (playing && this.position.turn === this.lastTurn) this.show(0);
    this.timer = playing && setInterval(() => {
      this.show(this.position.turn + 1);
      if (this.position.turn === this.lastTurn) this.setPlaying(false);
    }, this.film.tickMs / byId("speed").value);
    byId("play").textContent = playing ? "Pause" : "Play";
  }

  show(turn) {
    const {film, position} = this;
    position.seek(Math.max(0, Math.min(turn, this.lastTurn)));
    this.board.draw(position);
    byId("seek").value = position.turn;
    byId("turn").value = `Turn ${position.turn} of ${film.turns}`;
    byId("events").replaceChildren(...position.events.slice(-8).map((e) => element("li", {}, e)));
    const rows = position.snakes.map((snake, id) => [
      element("span", {className: snake.alive ? "" : "dead"},
        element("span", {className: "swatch", style: `background: ${SNAKE_COLOURS[id]}`}),
        film.names[id]),
      snake.length ?? "-", (film.arena ? snake.points : snake.health) ?? "-",
    ]);
    fillTable(byId("scores"), ["", "Length", film.arena ? "Points" : "Health"], rows, 0);
  }
}
