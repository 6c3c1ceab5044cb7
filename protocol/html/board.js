// <amazons-board> draws a position and reports which squares are picked. It knows no rules.
// Events: "pick", whose detail is a square such as "d1", and "cancel".

import { Diagram, FILES, squaresOf } from "./diagram.js";

/**
 * @typedef {object} BoardView
 * @property {string} fen
 * @property {boolean} [flipped] whether rank 1 is at the top
 * @property {string} [played] the move that led here
 * @property {string} [hint] a move whose squares are numbered 1, 2, 3
 * @property {string} [territory] a letter a square, from the top left: w, b, or . for neither
 * @property {readonly string[]} [picked] the squares chosen so far of a move being made
 * @property {readonly string[]} [open] the squares that may be picked next
 * @property {readonly string[]} [movable] the amazons that may be dragged
 * @property {boolean} [interactive] whether squares can be picked
 */

/** @typedef {{x: number, y: number}} Point in squares, from the top left of the screen */

const GUTTER = 0.42;

/** @type {Record<string, string>} */
const CONTENTS = { Q: "white amazon", q: "black amazon", "*": "arrow" };

/** @type {Record<string, Point>} */
const CURSOR_KEYS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const AMAZON = `<circle class="shadow" cy=".035" r=".41"/><circle class="disc" r=".4"/>
  <path class="crown" d="M-.19 .1l-.05-.25 .14 .12 .1-.2 .1 .2 .14-.12-.05 .25zM-.19 .14h.38v.055h-.38z"/>`;
const ARROW = `<rect x="-.44" y="-.44" width=".88" height=".88" rx=".13"/>
  <path d="M-.15 .15L.16-.16M0-.16h.16v.16M-.21 .09h.12v.12"/>`;

export class Board extends HTMLElement {
  /** @type {BoardView} */
  #view = { fen: "1" };
  #diagram = new Diagram("1");
  /** @type {Map<string, SVGElement>} kept between views, so that an amazon glides */
  #amazons = new Map();
  /** @type {{square: string, dragged?: SVGElement, picked?: boolean} | undefined} */
  #press;
  /** @type {Map<string, string>} each layer's markup */
  #drawn = new Map();
  #cursor = { x: 0, y: 0 };
  #svg = createBoardSvg();

  constructor() {
    super();
    this.addEventListener("pointerdown", (event) => this.#onPress(event));
    this.addEventListener("pointermove", (event) => this.#onDrag(event));
    this.addEventListener("pointerup", (event) => this.#onRelease(event));
    this.addEventListener("pointercancel", () => this.#endPress());
    this.addEventListener("keydown", (event) => this.#onKey(event));
    // A finger scrolls the page unless it holds an amazon.
    this.addEventListener("touchstart", (event) => this.#press?.dragged && event.preventDefault());
    // A click leaves the arrow keys to the page, which steps through the game with them.
    this.addEventListener("mousedown", (event) => event.preventDefault());
    this.addEventListener("contextmenu", (event) => {
      if (!this.#view.picked?.length) return;
      event.preventDefault();
      this.dispatchEvent(new CustomEvent("cancel"));
    });
  }

  get view() {
    return this.#view;
  }

  set view(view) {
    this.#view = view;
    this.#diagram = new Diagram(view.fen);
    this.#diagram.move(view.picked ?? []);
    const { width, height } = this.#diagram;
    this.#svg.setAttribute("viewBox", `${-GUTTER} 0 ${width + GUTTER} ${height + GUTTER}`);
    this.#svg.setAttribute("role", view.interactive ? "application" : "img");
    this.#svg.setAttribute("tabindex", view.interactive ? "0" : "-1");
    this.#svg.classList.toggle("interactive", view.interactive ?? false);
    this.#fill("squares", this.#squares() + this.#coordinates());
    this.#fill("marks", this.#marks());
    this.#fill("hint", this.#hint());
    this.#placeAmazons();
    this.#moveCursor({ x: 0, y: 0 });
    if (this.#svg.parentNode !== this) this.append(this.#svg);
  }

  /** @param {string} name */
  #layer(name) {
    return /** @type {SVGElement} */ (this.#svg.querySelector(`:scope > .${name}`));
  }

  /**
   * @param {string} layer
   * @param {string} markup
   */
  #fill(layer, markup) {
    if (this.#drawn.get(layer) !== markup) this.#layer(layer).innerHTML = markup;
    this.#drawn.set(layer, markup);
  }

  /**
   * @param {string} square
   * @returns {Point}
   */
  #centre(square) {
    const { width, height } = this.#diagram;
    const x = FILES.indexOf(square.charAt(0)) + 0.5;
    const y = height - Number(square.slice(1)) + 0.5;
    return this.#view.flipped ? { x: width - x, y: height - y } : { x, y };
  }

  /** @param {Point} point */
  #squareAt({ x, y }) {
    return this.#diagram.squares().find((square) => {
      const centre = this.#centre(square);
      return Math.floor(x) + 0.5 === centre.x && Math.floor(y) + 0.5 === centre.y;
    });
  }

  /**
   * @param {string | undefined} square
   * @param {string} kind
   * @param {string} shapes around the origin
   */
  #on(square, kind, shapes) {
    if (!square) return "";
    const { x, y } = this.#centre(square);
    return `<g class="${kind}" data-square="${square}" transform="translate(${x} ${y})">${shapes}</g>`;
  }

  #squares() {
    const draw = (/** @type {string} */ square) => {
      const isDark = (FILES.indexOf(square.charAt(0)) + Number(square.slice(1))) % 2 === 1;
      return this.#on(square, isDark ? "square dark" : "square light", tile(1));
    };
    return this.#diagram.squares().map(draw).join("");
  }

  #coordinates() {
    const { width, height } = this.#diagram;
    const files = Array.from(FILES.slice(0, width), (file) => {
      return `<text x="${this.#centre(file + "1").x}" y="${height + 0.24}">${file}</text>`;
    });
    const ranks = Array.from({ length: height }, (_, rank) => {
      return `<text x="-.23" y="${this.#centre(`a${rank + 1}`).y}">${rank + 1}</text>`;
    });
    return files.join("") + ranks.join("");
  }

  #marks() {
    const { played, territory = "", picked = [], open = [] } = this.#view;
    const [from, to, arrow] = picked.length > 0 ? picked : squaresOf(played);
    const marks = [from, to].map((at) => this.#on(at, picked[0] ? "picked" : "played", tile(1)));
    this.#diagram.squares().forEach((square, index) => {
      const piece = this.#diagram.pieces.get(square);
      const owner = { w: "white", b: "black" }[territory.charAt(index)];
      if (piece === "*")
        marks.push(this.#on(square, square === arrow ? "arrow new" : "arrow", ARROW));
      if (!piece && owner && !picked[0]) marks.push(this.#on(square, `owned ${owner}`, tile(0.86)));
    });
    const dot = picked.length < 2 ? `<circle r=".15"/>` : `<path d="M0-.19L.19 0 0 .19-.19 0z"/>`;
    marks.push(...open.map((square) => this.#on(square, "open", tile(1) + dot)));
    return marks.join("") + this.#path("trail", [from, to, arrow]);
  }

  /**
   * The amazon's way is solid, and her arrow's dotted.
   * @param {string} kind
   * @param {(string | undefined)[]} squares
   */
  #path(kind, squares) {
    const [from, to, arrow] = squares.map((square) => (square ? this.#centre(square) : undefined));
    const line = (/** @type {string} */ leg, /** @type {Point=} */ a, /** @type {Point=} */ b) =>
      a && b ? `<path class="${kind} ${leg}" d="M${a.x} ${a.y}L${b.x} ${b.y}"/>` : "";
    return line("walk", from, to) + line("shot", to, arrow);
  }

  #hint() {
    const squares = squaresOf(this.#view.hint);
    const badges = squares.map((square, index) => {
      // The first badge sits in a corner: the amazon is there, and the arrow may fly back to it.
      const shift = index === 0 ? -0.27 : 0;
      const badge = `<circle r="${index === 0 ? 0.2 : 0.24}"/><text>${index + 1}</text>`;
      return this.#on(square, "badge", `<g transform="translate(${shift} ${shift})">${badge}</g>`);
    });
    return this.#path("advice", squares) + badges.join("");
  }

  #placeAmazons() {
    const { pieces } = this.#diagram;
    const layer = this.#layer("amazons");
    const stays = (/** @type {string} */ square) =>
      this.#amazons.get(square)?.dataset.piece === pieces.get(square);
    const spare = [...this.#amazons].filter(([square]) => !stays(square)).map(([, shape]) => shape);
    /** @type {Map<string, SVGElement>} */
    const placed = new Map();
    for (const [square, piece] of pieces) {
      if (piece === "*") continue;
      const index = spare.findIndex((shape) => shape.dataset.piece === piece);
      let shape = stays(square) ? this.#amazons.get(square) : undefined;
      if (!shape && index >= 0) [shape] = spare.splice(index, 1);
      if (!shape) {
        layer.insertAdjacentHTML("beforeend", `<g data-piece="${piece}">${AMAZON}</g>`);
        shape = /** @type {SVGElement} */ (layer.lastElementChild);
      }
      shape.dataset.square = square;
      shape.classList.toggle("movable", this.#view.movable?.includes(square) ?? false);
      if (!shape.classList.contains("dragged")) moveTo(shape, this.#centre(square));
      placed.set(square, shape);
    }
    for (const shape of spare) shape.remove();
    this.#amazons = placed;
  }

  /** @param {Point} step */
  #moveCursor(step) {
    const { width, height, pieces } = this.#diagram;
    const x = Math.max(0, Math.min(width - 1, this.#cursor.x + step.x));
    const y = Math.max(0, Math.min(height - 1, this.#cursor.y + step.y));
    this.#cursor = { x, y };
    const square = this.#squareAt(this.#cursor) ?? "";
    const content = CONTENTS[pieces.get(square) ?? ""] ?? "empty";
    const open = this.#view.open?.includes(square) ? ", open" : "";
    this.#fill("cursor", this.#on(square, "", tile(0.92)));
    const label = this.#view.interactive ? `Board, ${square}: ${content}${open}` : "Board";
    this.#svg.setAttribute("aria-label", label);
  }

  /** @param {string | undefined} square */
  #pick(square) {
    this.dispatchEvent(new CustomEvent(square ? "pick" : "cancel", { detail: square }));
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const toBoard = this.#svg.getScreenCTM()?.inverse();
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    if (!this.#view.interactive || event.button !== 0 || !event.isPrimary) return;
    const square = this.#squareAt(this.#pointOf(event)) ?? "";
    const dragged = this.#view.movable?.includes(square) ? this.#amazons.get(square) : undefined;
    const picked = dragged && this.#view.picked?.[0] !== square;
    this.#press = { square, dragged, picked };
    if (dragged) this.setPointerCapture(event.pointerId);
    if (picked) this.#pick(square);
  }

  /** @param {PointerEvent} event */
  #onDrag(event) {
    const shape = this.#press?.dragged;
    if (!shape) return;
    if (shape.nextSibling) this.#layer("amazons").append(shape);
    shape.classList.add("dragged");
    moveTo(shape, this.#pointOf(event));
  }

  /** @param {PointerEvent} event */
  #onRelease(event) {
    const press = this.#press;
    if (!press) return;
    const square = this.#squareAt(this.#pointOf(event));
    if (!press.picked || square !== press.square) this.#pick(square);
    this.#endPress();
  }

  #endPress() {
    this.#press?.dragged?.classList.remove("dragged");
    this.#press = undefined;
    this.#placeAmazons();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#view.interactive || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = CURSOR_KEYS[event.key];
    if (step) this.#moveCursor(step);
    else if (event.key === "Enter" || event.key === " ") this.#pick(this.#squareAt(this.#cursor));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

function createBoardSvg() {
  const holder = document.createElement("div");
  const layers = ["squares", "marks", "amazons", "hint", "cursor"];
  holder.innerHTML = `<svg>${layers.map((name) => `<g class="${name}"></g>`).join("")}</svg>`;
  return /** @type {SVGSVGElement} */ (holder.firstChild);
}

/** @param {number} side */
function tile(side) {
  return `<rect x="${-side / 2}" y="${-side / 2}" width="${side}" height="${side}"/>`;
}

/**
 * @param {SVGElement} shape
 * @param {Point} point
 */
function moveTo(shape, { x, y }) {
  shape.style.transform = `translate(${x}px, ${y}px)`;
}

customElements.define("amazons-board", Board);
