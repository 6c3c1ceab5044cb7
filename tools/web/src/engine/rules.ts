import { squaresOf } from "../../../../protocol/html/diagram.js";
import type { RulesAnswer } from "./answers.ts";
import type { Library } from "./library.ts";

/** A square is shaded when the engine is this sure of its owner. */
const SURE_OWNERSHIP = 0.3;

export interface Position {
  fen: string;
  /** Each move as its three squares. With none, the side to move has lost. */
  legal: string[][];
  separated: boolean;
  /** As the board takes it. */
  territory: string;
}

export function moveOf([from = "", to = "", arrow = ""]: readonly string[]): string {
  return `${from}-${to}/${arrow}`;
}

/** Asks an engine on the page's own thread, so that a click never waits for a search. */
export class Rules {
  #latest?: { fen: string; position: Position };

  constructor(readonly library: Library) {}

  start(size: number): string {
    return this.#ask({ size }).fen;
  }

  /** Throws if the FEN is bad. */
  position(fen: string): Position {
    if (this.#latest?.fen !== fen) this.#latest = { fen, position: this.#ask({ fen }) };
    return this.#latest.position;
  }

  /** Reads a move as someone typed it. Throws the rule that it breaks. */
  readMove(fen: string, typed: string): string {
    this.library.query({ fen, moves: [typed], nodes: 0 });
    const squares = squaresOf(typed.toLowerCase());
    return moveOf([...squares.slice(0, 2), ...squares.slice(-1)]);
  }

  #ask(where: { fen: string } | { size: number }): Position {
    const query = { ...where, nodes: 0, legal: true, ownership: true };
    const { fen, legal, separated, ownership } = this.library.query(query) as RulesAnswer;
    const owners = ownership.flat().map((owner) => {
      if (Math.abs(owner) < SURE_OWNERSHIP) return ".";
      return owner > 0 ? "w" : "b";
    });
    return { fen, legal: legal.map(squaresOf), separated, territory: owners.join("") };
  }
}
