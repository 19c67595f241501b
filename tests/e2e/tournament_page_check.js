// Appended to a report: uses its controls as a reader would, and writes what it found.
(async () => {
  const found = [];
  const turn = () => Number(byId("seek").value);
  const picture = () => byId("board").toDataURL();
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  const names = [...document.querySelectorAll("#standings td.name")].map((td) => td.textContent);
  found.push(`names ${names.sort().map(encodeURIComponent).join(",")}`);
  found.push(`dots ${document.querySelectorAll("#plot circle").length}`);
  found.push(`crosstable ${document.querySelectorAll("#crosstable td[title]").length}`);
  found.push(`games ${films.map((film) => film.game).join(",")}`);

  const start = picture();
  byId("forward").click();
  found.push(`step ${turn() === 1 && picture() !== start}`);
  byId("back").click();
  found.push(`back ${turn() === 0 && picture() === start}`);
  byId("play").click();
  await wait(3.5 * films[0].tickMs);
  byId("play").click();
  const paused = turn();
  await wait(1000);
  found.push(`play ${paused > 0 && turn() === paused}`);
  byId("death").click();
  byId("death").click();
  found.push(`death ${byId("events").children.length > 0}`);

  // Every body must be a path over free cells that no other solid snake is on.
  let faults = 0;
  films.forEach((film, index) => {
    byId("game").selectedIndex = index;
    byId("game").dispatchEvent(new Event("change"));
    const isWall = film.walls.flatMap((run, i) => Array(run).fill(i % 2 === 1));
    const position = player.position;
    for (let at = 0; at <= film.turns; at++) {
      position.seek(at);
      const taken = new Set();
      position.snakes.forEach((snake, id) => position.body(id).forEach((cell, i, body) => {
        const joined = i === 0 || [1, film.width].includes(Math.abs(cell - body[i - 1]));
        faults += !joined || isWall[cell] || (!snake.ghost && taken.has(cell));
        if (!snake.ghost) taken.add(cell);
      }));
      faults += [...position.food].some((cell) => isWall[cell]);
    }
  });
  found.push(`faults ${faults}`);
  found.push(`requests ${performance.getEntriesByType("resource").length}`);
  document.body.replaceChildren(found.join("; "));
})();
