import type { BoardView } from "../../../../protocol/html/drawing.js";
import type { App, Mode, Task } from "../app.ts";
import type { Color, MoveReview } from "../engine/answers.ts";
import { GameNode } from "../game/tree.ts";

/** For each search of a review. Nodes, unlike time, give the same review on every device. */
export const REVIEW_NODES = { quick: 10_000, thorough: 100_000 };

export interface Retry {
  mistakes: GameNode[];
  /** Of the mistake in hand; past the last when all are done. */
  index: number;
  /** The position before that mistake, outside the game's tree. */
  puzzle: GameNode;
  /** The latest try, which has a review once it is judged. */
  attempt?: GameNode;
  isRevealed: boolean;
  solvedCount: number;
}

export class Learn implements Mode {
  retry?: Retry;
  /** The moves that a running review has yet to judge. */
  unreviewed: GameNode[] = [];
  #nodes = REVIEW_NODES.quick;

  constructor(private readonly app: App) {}

  get node(): GameNode {
    return this.retry?.attempt ?? this.retry?.puzzle ?? this.app.node;
  }

  /** The moves of the main line. */
  get moves(): GameNode[] {
    return this.app.game.root.last().path().slice(1);
  }

  get mistake(): GameNode | undefined {
    return this.retry?.mistakes[this.retry.index];
  }

  get isSolved(): boolean {
    const review = this.retry?.attempt?.review;
    return review !== undefined && !review.fault;
  }

  get onMove(): Mode["onMove"] {
    const { retry, mistake } = this;
    if (!retry || !mistake || retry.attempt || retry.isRevealed) return undefined;
    return (move) => (retry.attempt = retry.puzzle.after(move));
  }

  get marks(): Partial<BoardView> {
    if (!this.retry) {
      const next = this.node.children[0]?.review;
      return { hint: next?.fault ? (next.better ?? undefined) : undefined };
    }
    if (this.retry.attempt) return {};
    const answer = this.retry.isRevealed ? this.mistake?.review?.better : undefined;
    return { played: this.mistake?.parent?.move, hint: answer ?? undefined };
  }

  get task(): Task | undefined {
    const { retry, mistake } = this;
    const node = retry?.attempt;
    if (!retry || !mistake || !node || node.review) return this.reviewTask;
    const run = async (signal: AbortSignal): Promise<void> => {
      // The two moves that the review has judged keep their verdicts.
      if (node.move === mistake.move) node.review = mistake.review;
      else if (node.move === mistake.review?.better) node.review = { score: 0, proved: false };
      else node.review = await this.#judge(node);
      if (!signal.aborted && this.isSolved) retry.solvedCount += 1;
    };
    return { name: "judge", node, run };
  }

  get reviewTask(): Task | undefined {
    const [node] = this.unreviewed;
    if (!node) return undefined;
    const run = async (): Promise<void> => {
      node.review = await this.#judge(node);
      this.unreviewed = this.unreviewed.filter((each) => each !== node);
    };
    return { name: "review", node, run };
  }

  reset(): void {
    this.retry = undefined;
    this.unreviewed = [];
  }

  /** Goes on with an unfinished review, or else does the whole game again. */
  startReview(nodes: number): void {
    const missing = this.moves.filter((node) => !node.review);
    this.unreviewed = missing.length > 0 && nodes === this.#nodes ? missing : this.moves;
    this.#nodes = nodes;
    this.app.update();
  }

  stopReview(): void {
    this.unreviewed = [];
    this.app.update();
  }

  mistakesOf(color: Color): GameNode[] {
    return this.moves.filter(
      (node) => node.mover === color && node.review?.fault && node.review.better,
    );
  }

  startRetry(color: Color): void {
    const mistakes = this.mistakesOf(color);
    this.retry = { mistakes, index: -1, puzzle: this.app.node, isRevealed: false, solvedCount: 0 };
    this.app.preferences.flipped = color === "black";
    this.nextMistake();
  }

  nextMistake(): void {
    if (!this.retry) return;
    this.retry.index += 1;
    const { mistake } = this;
    if (mistake) {
      this.retry.puzzle = GameNode.root(mistake.fenBefore);
      this.app.node = mistake.parent ?? mistake;
    }
    this.tryAgain();
  }

  tryAgain(isRevealed = false): void {
    if (this.retry) Object.assign(this.retry, { attempt: undefined, isRevealed });
    this.app.update();
  }

  #judge({ fenBefore: fen, move }: GameNode): Promise<MoveReview> {
    return this.app.engine.ask("review", { fen, moves: [move], nodes: this.#nodes });
  }
}
