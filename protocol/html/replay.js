// <amazons-replay fen="..." moves="d1-d7/g7 ..."> steps through a game on a board, by its buttons,
// its slider and, while it has the focus, the arrow keys. Changing an attribute loads another game.
// Event: "step".

import { Board } from "./board.js";
import { Diagram, squaresOf } from "./diagram.js";

/** @import { BoardView } from "./drawing.js" */

/** @type {Record<string, number>} */
export const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const REPLAY_CONTROLS = `
  <button type="button" data-key="Home" aria-label="Start">«</button>
  <button type="button" data-key="ArrowLeft" aria-label="Previous move">‹</button>
  <button type="button" data-key="ArrowRight" aria-label="Next move">›</button>
  <button type="button" data-key="End" aria-label="End">»</button>
  <input type="range" min="0" aria-label="Move">
  <output></output>`;

export class Replay extends HTMLElement {
  static observedAttributes = ["fen", "moves"];

  /** @type {(ply: number) => Partial<BoardView>} what else to draw after so many moves */
  decorate = () => ({});

  #ply = 0;
  #board = new Board();
  #controls = document.createElement("nav");
  #slider;
  #caption;

  constructor() {
    super();
    this.#controls.innerHTML = REPLAY_CONTROLS;
    this.#slider = /** @type {HTMLInputElement} */ (this.#controls.querySelector("input"));
    this.#caption = /** @type {HTMLOutputElement} */ (this.#controls.querySelector("output"));
    this.#slider.oninput = () => (this.ply = this.#slider.valueAsNumber);
    for (const button of this.#controls.querySelectorAll("button")) {
      button.onclick = () => (this.ply += STEP_KEYS[button.dataset.key ?? ""] ?? 0);
    }
    this.addEventListener("keydown", (event) => this.stepByKey(event));
  }

  connectedCallback() {
    this.tabIndex = 0;
    this.replaceChildren(this.#board, this.#controls);
  }

  attributeChangedCallback() {
    this.ply = 0;
  }

  /** How many moves have been played on the board. */
  get ply() {
    return this.#ply;
  }

  set ply(wanted) {
    const moves = this.getAttribute("moves")?.match(/\S+/g) ?? [];
    const ply = (this.#ply = Math.max(0, Math.min(moves.length, wanted)));
    const diagram = new Diagram(this.getAttribute("fen") ?? "1");
    for (const move of moves.slice(0, ply)) diagram.move(squaresOf(move));
    this.#board.view = { fen: diagram.toString(), played: moves[ply - 1], ...this.decorate(ply) };
    this.#slider.max = String(moves.length);
    this.#slider.value = String(ply);
    this.#caption.value = ply > 0 ? `${ply}. ${moves[ply - 1] ?? ""}` : "Start";
    this.dispatchEvent(new Event("step"));
  }

  /** @param {KeyboardEvent} event */
  stepByKey(event) {
    const step = STEP_KEYS[event.key];
    if (!step || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.ply += step;
  }
}

customElements.define("amazons-replay", Replay);
