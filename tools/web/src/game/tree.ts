import { Diagram, squaresOf } from "../../../../protocol/html/diagram.js";
import type { Color, Line, MoveReview, Verdict } from "../engine/answers.ts";

export const COLORS = ["white", "black"] as const;

export function opponent(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function sideToMove(fen: string): Color {
  return fen.split(" ")[1] === "b" ? "black" : "white";
}

export function withSideToMove(fen: string, color: Color): string {
  return `${fen.split(" ")[0] ?? ""} ${color.charAt(0)}`;
}

export interface Analysis {
  lines: Line[];
  /** The score of a finished game, which has no lines. */
  final?: Verdict;
  nodes: number;
  milliseconds: number;
  millisecondsLeft: number;
}

/** Fields of a record that the page has no use for, and hands back when it saves. */
export type Kept = Record<string, unknown>;

/** A position in a tree of variations, with the move that led to it. */
export class GameNode {
  /** The first is the main line. */
  children: GameNode[] = [];
  comment = "";
  analysis?: Analysis;
  review?: MoveReview;
  /** The score that the record gives for this move, where that is no review. */
  recorded?: MoveReview;
  kept: Kept = {};
  /** Of the variation that starts here. */
  keptOfLine: Kept = {};
  /** Variations after this move that have no moves of their own. */
  keptLines: Kept[] = [];
  #fen?: string;

  private constructor(
    readonly parent: GameNode | undefined,
    readonly move: string,
    readonly mover: Color,
    readonly ply: number,
  ) {}

  static root(fen: string): GameNode {
    const root = new GameNode(undefined, "", opponent(sideToMove(fen)), 0);
    root.#fen = fen;
    return root;
  }

  get side(): Color {
    return opponent(this.mover);
  }

  get fen(): string {
    if (this.#fen) return this.#fen;
    const diagram = new Diagram(this.fenBefore);
    diagram.move(squaresOf(this.move));
    return (this.#fen = withSideToMove(diagram.toString(), this.side));
  }

  /** Differs from the parent's position where a record lets one side move twice running. */
  get fenBefore(): string {
    return this.parent ? withSideToMove(this.parent.fen, this.mover) : this.fen;
  }

  /** The best that is known of this position's score. */
  get verdict(): Verdict | undefined {
    return this.analysis?.final ?? this.analysis?.lines[0] ?? this.review ?? this.recorded;
  }

  /** The position after a legal move, outside the tree. */
  after(move: string, mover = this.side): GameNode {
    return new GameNode(this, move, mover, this.ply + 1);
  }

  /** The child for a legal move, which is added if it is new. */
  play(move: string, mover = this.side): GameNode {
    let child = this.children.find((each) => each.move === move);
    if (!child) this.children.push((child = this.after(move, mover)));
    return child;
  }

  /** From the root to here. */
  path(): GameNode[] {
    return [...(this.parent?.path() ?? []), this];
  }

  /** The end of the main line from here. */
  last(): GameNode {
    return this.children[0]?.last() ?? this;
  }

  isOnMainLine(): boolean {
    return !this.parent || (this.parent.children[0] === this && this.parent.isOnMainLine());
  }

  promoteToMainLine(): void {
    if (!this.parent) return;
    this.remove();
    this.parent.children.unshift(this);
    this.parent.promoteToMainLine();
  }

  remove(): void {
    if (this.parent) this.parent.children = this.parent.children.filter((each) => each !== this);
  }

  /** The moves from the root to here. */
  address(): string[] {
    return this.path().flatMap((node) => (node.parent ? [node.move] : []));
  }

  /** Follows an address from here, as far as the tree has it. */
  find([move, ...rest]: readonly string[]): GameNode {
    return this.children.find((child) => child.move === move)?.find(rest) ?? this;
  }
}

export interface Game {
  root: GameNode;
  players: Record<Color, string>;
  event: string;
  date: string;
  /** As in SGF, such as W+3.5 or B+Resign. Empty while there is none. */
  result: string;
}

export function newGame(fen: string): Game {
  const players = { white: "", black: "" };
  return { root: GameNode.root(fen), players, event: "", date: "", result: "" };
}
