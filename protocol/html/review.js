// The page of `amazons analyze --html`. Each <section> holds a game: its replay, its graph, and a
// table with a row for each position, from which this reads what it draws.

import { Graph } from "./graph.js";
import { Replay } from "./replay.js";

/** @param {HTMLTableRowElement} row */
function readRow(row) {
  const [number, move, , score, better, loss] = Array.from(row.cells, (cell) => cell.textContent);
  const { side, territory } = row.dataset;
  const proved = "proved" in row.dataset;
  return { row, number, move, score, better, loss, side, territory, proved, fault: row.className };
}

/** @param {ReturnType<typeof readRow>} step */
function describe({ number, move, score = "", better, loss, side, proved, fault }) {
  const verdict = `${proved ? "Proved" : "Score"} ${score}.`;
  if (!side) return `The start. ${verdict} Step with the arrow keys.`;
  const played = `${number}. ${side} plays ${move}${fault ? ` (${fault})` : ""}. ${verdict}`;
  return better ? `${played} Better by ${loss} was ${better}, numbered 1, 2, 3.` : played;
}

/**
 * @template {Element} Kind
 * @param {Element} section
 * @param {string} selector
 * @param {new () => Kind} kind
 */
function partOf(section, selector, kind) {
  const part = section.querySelector(selector);
  if (!(part instanceof kind)) throw new Error(`the page has no ${selector}`);
  return part;
}

/** @param {HTMLElement} section */
function addViewer(section) {
  const steps = Array.from(partOf(section, "tbody", HTMLTableSectionElement).rows, readRow);
  const points = steps.map((step) => ({ ...step, score: Number(step.score) }));
  const replay = partOf(section, "amazons-replay", Replay);
  const graph = partOf(section, "amazons-graph", Graph);
  const shading = partOf(section, "[type=checkbox]", HTMLInputElement);
  const list = partOf(section, ".moves", HTMLElement);

  replay.decorate = (ply) => ({
    hint: steps[ply]?.better,
    territory: shading.checked ? steps[ply]?.territory : "",
  });
  replay.addEventListener("step", () => {
    const step = steps[replay.ply];
    if (!step) return;
    for (const { row } of steps) row.ariaCurrent = row === step.row ? "step" : null;
    const above = step.row.offsetTop - list.scrollTop;
    if (above < 30 || above > list.clientHeight - 30)
      list.scrollTop += above - list.clientHeight / 2;
    graph.view = { points, current: replay.ply };
    partOf(section, ".comment", HTMLElement).textContent = describe(step);
  });
  graph.addEventListener("seek", (event) => {
    replay.ply = /** @type {CustomEvent<number>} */ (event).detail;
  });
  steps.forEach(({ row }, ply) => (row.onclick = () => (replay.ply = ply)));
  shading.onchange = () => (replay.ply += 0);
  // The keys step through the game last clicked.
  section.onclick = () => (document.onkeydown = (event) => replay.stepByKey(event));
  replay.ply = 0;
  return replay;
}

const [firstGame] = Array.from(document.querySelectorAll("section"), addViewer);
if (firstGame) {
  firstGame.ply = parseInt(location.hash.slice(1)) || 0;
  document.onkeydown = (event) => firstGame.stepByKey(event);
}
