// <amazons-board> draws a position and reports which squares are picked. It knows no rules.
// Events: "pick", whose detail is a square such as "d1", and "cancel".

import { AMAZON, Drawing } from "./drawing.js";

/** @import { Point } from "./drawing.js" */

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

export class Board extends HTMLElement {
  #drawing = new Drawing({ fen: "1" });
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
      if (!this.view.picked?.length) return;
      event.preventDefault();
      this.dispatchEvent(new CustomEvent("cancel"));
    });
  }

  get view() {
    return this.#drawing.view;
  }

  set view(view) {
    this.#drawing = new Drawing(view);
    const { width, height } = this.#drawing.diagram;
    this.#svg.setAttribute("viewBox", `${-GUTTER} 0 ${width + GUTTER} ${height + GUTTER}`);
    this.#svg.setAttribute("role", view.interactive ? "application" : "img");
    this.#svg.setAttribute("tabindex", view.interactive ? "0" : "-1");
    this.#svg.classList.toggle("interactive", view.interactive ?? false);
    this.#fill("squares", this.#drawing.squares() + this.#drawing.coordinates());
    this.#fill("marks", this.#drawing.marks());
    this.#fill("hint", this.#drawing.hint());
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

  #placeAmazons() {
    const { pieces } = this.#drawing.diagram;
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
      shape.classList.toggle("movable", this.view.movable?.includes(square) ?? false);
      if (!shape.classList.contains("dragged")) moveTo(shape, this.#drawing.centre(square));
      placed.set(square, shape);
    }
    for (const shape of spare) shape.remove();
    this.#amazons = placed;
  }

  /** @param {Point} step */
  #moveCursor(step) {
    const { width, height, pieces } = this.#drawing.diagram;
    const x = Math.max(0, Math.min(width - 1, this.#cursor.x + step.x));
    const y = Math.max(0, Math.min(height - 1, this.#cursor.y + step.y));
    this.#cursor = { x, y };
    const square = this.#drawing.squareAt(this.#cursor) ?? "";
    const content = CONTENTS[pieces.get(square) ?? ""] ?? "empty";
    const open = this.view.open?.includes(square) ? ", open" : "";
    this.#fill("cursor", this.#drawing.cursor(square));
    const spoken = this.view.interactive ? `Board, ${square}: ${content}${open}` : "Board";
    this.#svg.setAttribute("aria-label", spoken);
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
    if (!this.view.interactive || event.button !== 0 || !event.isPrimary) return;
    const square = this.#drawing.squareAt(this.#pointOf(event)) ?? "";
    const dragged = this.view.movable?.includes(square) ? this.#amazons.get(square) : undefined;
    const picked = dragged && this.view.picked?.[0] !== square;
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
    const square = this.#drawing.squareAt(this.#pointOf(event));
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
    if (!this.view.interactive || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = CURSOR_KEYS[event.key];
    if (step) this.#moveCursor(step);
    else if (event.key === "Enter" || event.key === " ")
      this.#pick(this.#drawing.squareAt(this.#cursor));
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

/**
 * @param {SVGElement} shape
 * @param {Point} point
 */
function moveTo(shape, { x, y }) {
  shape.style.transform = `translate(${x}px, ${y}px)`;
}

customElements.define("amazons-board", Board);
