export const FILES = "abcdefghij";

/** The squares of a position, and what stands on them: Q, q, * or nothing. */
export class Diagram {
  /** @type {Map<string, string>} */
  pieces = new Map();

  /** @param {string} fen */
  constructor(fen) {
    const ranks = (fen.split(" ")[0] ?? "").split("/");
    const rows = ranks.map((rank) => rank.replace(/\d+/g, (run) => ".".repeat(Number(run))));
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    const symbols = rows.join("");
    this.squares().forEach((square, index) => {
      if (symbols[index] !== ".") this.pieces.set(square, symbols.charAt(index));
    });
  }

  /** @returns {string[]} in reading order */
  squares() {
    return Array.from({ length: this.width * this.height }, (_, index) => {
      return FILES.charAt(index % this.width) + (this.height - Math.floor(index / this.width));
    });
  }

  /**
   * Moves an amazon, and places her arrow if there is a third square.
   * @param {readonly string[]} squares
   */
  move([from = "", to, arrow]) {
    const amazon = this.pieces.get(from);
    if (!amazon || !to) return;
    this.pieces.delete(from);
    this.pieces.set(to, amazon);
    if (arrow) this.pieces.set(arrow, "*");
  }

  /** @returns {string} the first field of a FEN */
  toString() {
    const symbols = this.squares().map((square) => this.pieces.get(square) ?? ".");
    const rows = symbols.join("").match(new RegExp(`.{${this.width}}`, "g")) ?? [];
    return rows.join("/").replace(/\.+/g, (run) => String(run.length));
  }
}

/**
 * @param {string} [move] such as d1-d7/g7
 * @returns {string[]}
 */
export function squaresOf(move = "") {
  return move.match(/[a-j]\d+/g) ?? [];
}
