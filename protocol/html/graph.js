// <amazons-graph> plots White's lead over a game. Event: "seek", whose detail is a ply.

/**
 * @typedef {object} GraphPoint
 * @property {number} [score] White's lead in squares, if known
 * @property {boolean} [proved]
 * @property {string} [fault] inaccuracy, mistake or blunder
 */

/** @type {Record<string, string>} */
export const FAULT_MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const GRID_SCORES = [15, 5, 0, -5, -15];

// The curve's place in the graph's width. The scale stands to its left.
const PLOT_LEFT = 0.08;
const PLOT_WIDTH = 0.9;

/**
 * White's share of the graph's height, or of a bar. The scale is the same for every game, and
 * finest near zero, where games are decided.
 * @param {number} score
 */
export function whiteShare(score) {
  return 0.5 + score / (2 * (Math.abs(score) + 9));
}

/** @param {number} fraction */
function percent(fraction) {
  return `${(100 * fraction).toFixed(2)}%`;
}

export class Graph extends HTMLElement {
  /** @type {{points: readonly GraphPoint[], current: number}} */
  #view = { points: [], current: 0 };

  constructor() {
    super();
    this.addEventListener("pointerdown", (event) => this.#seek(event));
    this.addEventListener("pointermove", (event) => event.buttons === 1 && this.#seek(event));
  }

  get view() {
    return this.#view;
  }

  set view(view) {
    this.#view = view;
    const cursor = percent(this.#x(view.current));
    this.innerHTML = `<svg role="img" aria-label="White's lead after each move">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">${this.#curve()}</svg>
      ${GRID_SCORES.map(gridLine).join("")}
      <line class="current" x1="${cursor}" x2="${cursor}" y2="100%"/>
      ${view.points.map((point, ply) => this.#marker(point, ply)).join("")}</svg>`;
  }

  /** @param {number} ply */
  #x(ply) {
    return PLOT_LEFT + (PLOT_WIDTH * ply) / Math.max(1, this.#view.points.length - 1);
  }

  #curve() {
    const known = this.#view.points.flatMap(({ score }, ply) =>
      score === undefined ? [] : [{ x: this.#x(ply), y: 1 - whiteShare(score) }],
    );
    const [first, last] = [known.at(0), known.at(-1)];
    if (!first || !last) return "";
    const line = known.map(({ x, y }) => `${x},${y}`).join(" ");
    const area = `${first.x},.5 ${line} ${last.x},.5`;
    return `<polygon class="white" points="${area}"/><polygon class="black" points="${area}"/>
      <polyline points="${line}"/>`;
  }

  /**
   * @param {GraphPoint} point
   * @param {number} ply
   */
  #marker({ score, proved, fault = "" }, ply) {
    if (score === undefined) return "";
    const mark = FAULT_MARKS[fault];
    let shapes = proved ? `<path class="proved" d="M0-4L4 0 0 4-4 0z"/>` : "";
    if (mark) shapes = `<circle class="${fault}" r="7"/><text>${mark}</text>`;
    else if (!proved && ply === this.#view.current) shapes = `<circle r="3"/>`;
    const place = `x="${percent(this.#x(ply))}" y="${percent(1 - whiteShare(score))}"`;
    return shapes && `<svg class="marker" ${place}>${shapes}</svg>`;
  }

  /** @param {PointerEvent} event */
  #seek(event) {
    const { left, width } = this.getBoundingClientRect();
    const last = this.#view.points.length - 1;
    const ply = Math.round((((event.clientX - left) / width - PLOT_LEFT) / PLOT_WIDTH) * last);
    this.dispatchEvent(new CustomEvent("seek", { detail: Math.max(0, Math.min(last, ply)) }));
  }
}

/** @param {number} score */
function gridLine(score) {
  const y = percent(1 - whiteShare(score));
  const left = percent(PLOT_LEFT);
  const label = score > 0 ? `+${score}` : String(score).replace("-", "−");
  return `<line class="${score ? "grid" : "axis"}" x1="${left}" x2="100%" y1="${y}" y2="${y}"/>
    <text class="scale" x="${left}" y="${y}" dx="-4" dy=".35em">${label}</text>`;
}

customElements.define("amazons-graph", Graph);
