// The queries and answers of the engine's JSON protocol, as far as the page uses them.
// Scores are White's, in squares.

export type Color = "white" | "black";
export type Fault = "inaccuracy" | "mistake" | "blunder";

export interface Query {
  fen?: string;
  size?: number;
  moves?: string[];
  nodes?: number;
  movetime?: number;
  clock?: number;
  increment?: number;
  lines?: number;
  solve?: boolean;
  review?: boolean;
  legal?: boolean;
  ownership?: boolean;
}

export interface Verdict {
  score: number;
  /** The score is the final margin under best play. */
  proved: boolean;
  /** Set once the result is proved, even if the margin is not. */
  winner?: Color;
}

export interface Line extends Verdict {
  move: string;
  depth: number;
  pv: string[];
}

/** What a move was worth. The verdict is on the position after it. */
export interface MoveReview extends Verdict {
  better?: string | null;
  better_score?: number;
  loss?: number;
  fault?: Fault | null;
}

export interface ProofAnswer {
  score?: number;
  proof: { winner: Color | null; lower: number; upper: number };
}

/** A finished game has a proof in place of lines. */
export interface SearchAnswer extends Partial<ProofAnswer> {
  lines: Line[];
  nodes: number;
}

export interface ReviewAnswer {
  review: MoveReview;
}

export interface RulesAnswer {
  fen: string;
  legal: string[];
  /** No square can be reached by both sides. */
  separated: boolean;
  /** Rows from the top, from 1 for White's squares to -1 for Black's. */
  ownership: number[][];
}
