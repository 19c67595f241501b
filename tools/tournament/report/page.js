// Fills the page from the standings, which are those of `hopsnake results --json` with whole ratings.

const standings = JSON.parse(byId("standings-data").textContent);
const films = JSON.parse(byId("films-data").textContent);
const bots = standings.bots;

const count = (number) => number.toLocaleString("en");
const percent = (wins, draws, games) => 100 * (wins + draws / 2) / Math.max(games, 1);
const interval = (bot) => `${bot.elo_low} to ${bot.elo_high}`;

function showRemarks() {
  for (const id of ["gaps", "conclusions"]) {
    const lines = standings[id].split("\n").filter(Boolean);
    byId(id).append(...lines.map((line) => element("p", {}, line)));
  }
  byId("title").textContent = standings.title;
  byId("settings").textContent =
    Object.entries(standings.settings).map((setting) => setting.join(" ")).join("; ");
  byId("absent").hidden = standings.left_out.length === 0;
  byId("left-out").append(...standings.left_out.map(({name, reason}) =>
    element("li", {}, element("b", {}, name), `: ${reason}`)));
}

function showRanking() {
  const rows = bots.map((bot, rank) => [
    rank + 1, bot.name, bot.elo, interval(bot),
    ...[bot.games, bot.wins, bot.draws, bot.losses].map(count),
    `${percent(bot.wins, bot.draws, bot.games).toFixed(1)}%`,
  ]);
  fillTable(byId("standings"),
    ["#", "Bot", "Elo", "95% interval", "Games", "Won", "Drawn", "Lost", "Score"], rows, 1);
}

function showPlot() {
  const plot = byId("plot");
  const shape = (tag, attributes, text = "") => {
    const node = document.createElementNS(plot.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.textContent = text;
    plot.append(node);
  };
  const [left, right, rowHeight] = [150, 730, 24];
  const lowest = Math.min(...bots.map((bot) => bot.elo_low));
  const highest = Math.max(...bots.map((bot) => bot.elo_high));
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((s) => highest - lowest <= 10 * s) ?? 1000;
  const [first, last] = [Math.ceil(lowest / step - 1) * step, Math.floor(highest / step + 1) * step];
  const x = (elo) => left + (right - left) * (elo - first) / (last - first);
  const bottom = bots.length * rowHeight;
  plot.setAttribute("width", right + 30);
  plot.setAttribute("height", bottom + rowHeight);
  for (let elo = first; elo <= last; elo += step) {
    shape("line", {class: "grid", x1: x(elo), x2: x(elo), y1: 0, y2: bottom});
    shape("text", {class: "tick", x: x(elo), y: bottom + rowHeight / 2}, elo);
  }
  bots.forEach((bot, rank) => {
    const y = (rank + 0.5) * rowHeight;
    shape("text", {class: "label", x: left - 10, y}, bot.name);
    shape("line", {class: "interval", x1: x(bot.elo_low), x2: x(bot.elo_high), y1: y, y2: y});
    shape("circle", {cx: x(bot.elo), cy: y, r: 4.5});
  });
}

function crossCell([wins, draws, losses], rank, other) {
  if (wins + draws + losses === 0) return "";
  const score = percent(wins, draws, wins + draws + losses);
  const tint = score >= 50 ? "40 130 230" : "235 120 30";
  return element("td", {
    title: `${bots[rank].name} against ${bots[other].name}: ` +
      `${wins} won, ${draws} drawn, ${losses} lost`,
    style: `background: rgb(${tint} / ${Math.abs(score - 50) * 1.1}%)`,
  }, Math.round(score));
}

function showCrosstable() {
  const large = bots.length > 8;
  const headings = bots.map((bot, rank) =>
    element("th", {title: bot.name}, large ? rank + 1 : bot.name));
  const rows = standings.crosstable.map((records, rank) =>
    [rank + 1, bots[rank].name, ...records.map((record, other) => crossCell(record, rank, other))]);
  byId("crosstable").classList.toggle("large", large);
  fillTable(byId("crosstable"), ["", "", ...headings], rows, 1);
}

function showDetails() {
  const causes = Object.keys(bots[0].deaths).filter((cause) => bots.some((b) => b.deaths[cause]));
  const rows = bots.map((bot) => [
    bot.name, ...causes.map((cause) => count(bot.deaths[cause])),
    bot.move_ms?.mean.toFixed(3) ?? "-", bot.move_ms?.max.toFixed(1) ?? "-",
    count(bot.timeouts), count(bot.errors),
  ]);
  fillTable(byId("details"),
    ["Bot", ...causes, "mean ms", "longest ms", "timeouts", "errors"], rows, 0);
}

showRemarks();
showRanking();
showPlot();
showCrosstable();
showDetails();
byId("replays").hidden = films.length === 0;
const player = films.length > 0 ? new Player(films) : null;
