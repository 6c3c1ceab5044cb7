// The SVG markup of a board. A square is one unit wide.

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

export const AMAZON = `<circle class="shadow" cy=".035" r=".41"/><circle class="disc" r=".4"/>
  <path class="crown" d="M-.19 .1l-.05-.25 .14 .12 .1-.2 .1 .2 .14-.12-.05 .25zM-.19 .14h.38v.055h-.38z"/>`;
const ARROW = `<rect x="-.44" y="-.44" width=".88" height=".88" rx=".13"/>
  <path d="M-.15 .15L.16-.16M0-.16h.16v.16M-.21 .09h.12v.12"/>`;

export class Drawing {
  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
    this.diagram = new Diagram(view.fen);
    this.diagram.move(view.picked ?? []);
  }

  /**
   * @param {string} square
   * @returns {Point}
   */
  centre(square) {
    const { width, height } = this.diagram;
    const x = FILES.indexOf(square.charAt(0)) + 0.5;
    const y = height - Number(square.slice(1)) + 0.5;
    return this.view.flipped ? { x: width - x, y: height - y } : { x, y };
  }

  /** @param {Point} point */
  squareAt({ x, y }) {
    return this.diagram.squares().find((square) => {
      const centre = this.centre(square);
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
    const { x, y } = this.centre(square);
    return `<g class="${kind}" data-square="${square}" transform="translate(${x} ${y})">${shapes}</g>`;
  }

  squares() {
    const draw = (/** @type {string} */ square) => {
      const isDark = (FILES.indexOf(square.charAt(0)) + Number(square.slice(1))) % 2 === 1;
      return this.#on(square, isDark ? "square dark" : "square light", tile(1));
    };
    return this.diagram.squares().map(draw).join("");
  }

  coordinates() {
    const { width, height } = this.diagram;
    const files = Array.from(FILES.slice(0, width), (file) => {
      return label(this.centre(file + "1").x, height + 0.24, file);
    });
    const ranks = Array.from({ length: height }, (_, rank) => {
      return label(-0.23, this.centre(`a${rank + 1}`).y, rank + 1);
    });
    return files.join("") + ranks.join("");
  }

  marks() {
    const { played, territory = "", picked = [], open = [] } = this.view;
    const [from, to, arrow] = picked.length > 0 ? picked : squaresOf(played);
    const marks = [from, to].map((at) => this.#on(at, picked[0] ? "picked" : "played", tile(1)));
    this.diagram.squares().forEach((square, index) => {
      const piece = this.diagram.pieces.get(square);
      const owner = { w: "white", b: "black" }[territory.charAt(index)];
      if (piece === "*")
        marks.push(this.#on(square, square === arrow ? "arrow new" : "arrow", ARROW));
      if (!piece && owner && !picked[0])
        marks.push(this.#on(square, `owned ${owner}`, tile(1) + tile(0.2)));
    });
    const dot = picked.length < 2 ? `<circle r=".15"/>` : `<path d="M0-.19L.19 0 0 .19-.19 0z"/>`;
    marks.push(...open.map((square) => this.#on(square, "open", tile(1) + dot)));
    marks.push(this.#path("trail", [from, to, arrow]));
    return marks.join("") + this.#path("advice", squaresOf(this.view.hint));
  }

  /**
   * The amazon's way is solid, and her arrow's dotted.
   * @param {string} kind
   * @param {(string | undefined)[]} squares
   */
  #path(kind, squares) {
    const [from, to, arrow] = squares.map((square) => (square ? this.centre(square) : undefined));
    const line = (/** @type {string} */ leg, /** @type {Point=} */ a, /** @type {Point=} */ b) =>
      a && b ? `<path class="${kind} ${leg}" d="M${a.x} ${a.y}L${b.x} ${b.y}"/>` : "";
    return line("walk", from, to) + line("shot", to, arrow);
  }

  hint() {
    const badges = squaresOf(this.view.hint).map((square, index) => {
      // The first badge sits in a corner: the amazon is there, and the arrow may fly back to it.
      const shift = index === 0 ? -0.27 : 0;
      const badge = `<circle r="${index === 0 ? 0.2 : 0.24}"/>${label(0, 0, index + 1)}`;
      return this.#on(square, "badge", `<g transform="translate(${shift} ${shift})">${badge}</g>`);
    });
    return badges.join("");
  }

  /** @param {string} square */
  cursor(square) {
    return this.#on(square, "", tile(0.92));
  }
}

/**
 * Browsers lay out text badly at a fraction of a pixel, so it is set large and scaled down.
 * @param {number} x
 * @param {number} y
 * @param {string | number} text
 */
function label(x, y, text) {
  return `<text dy=".35em" transform="translate(${x} ${y}) scale(.01)">${text}</text>`;
}

/** @param {number} side */
function tile(side) {
  return `<rect x="${-side / 2}" y="${-side / 2}" width="${side}" height="${side}"/>`;
}
