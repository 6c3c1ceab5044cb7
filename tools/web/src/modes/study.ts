import type { BoardView } from "../../../../protocol/html/drawing.js";
import type { App, Mode, Task } from "../app.ts";
import type { Analysis, GameNode } from "../game/tree.ts";

export const LINE_COUNT = 3;

const ANALYSIS_MILLISECONDS = 10_000;

// A search cannot be interrupted, so it runs in slices. Each starts from what the hash table kept
// of the one before. The first is short, for those who only step past a position.
const FIRST_SLICE_MILLISECONDS = 100;
const LONGEST_SLICE_MILLISECONDS = 700;

export class Study implements Mode {
  /** The first move of the engine line under the pointer. */
  pointedMove?: string;

  constructor(private readonly app: App) {}

  get node(): GameNode {
    return this.app.node;
  }

  get onMove(): Mode["onMove"] {
    return (move) => this.playLine([move]);
  }

  get bestMove(): string | undefined {
    return this.app.preferences.engine ? this.node.analysis?.lines[0]?.move : undefined;
  }

  get marks(): Partial<BoardView> {
    return { hint: this.pointedMove ?? this.bestMove };
  }

  get task(): Task | undefined {
    const { node } = this;
    if (this.app.learn.reviewTask) return this.app.learn.reviewTask;
    if (!this.app.preferences.engine || node.analysis?.millisecondsLeft === 0) return undefined;
    return { name: "analyse", node, run: () => this.#searchSlice(node) };
  }

  playLine(moves: readonly string[]): void {
    this.app.goTo(moves.reduce((node, move) => node.play(move), this.node));
  }

  goDeeper(): void {
    const { analysis } = this.node;
    if (analysis) analysis.millisecondsLeft = 3 * ANALYSIS_MILLISECONDS;
    this.app.update();
  }

  /** Goes to a neighbouring variation at the nearest fork. */
  switchVariation(direction: 1 | -1): void {
    const branch = this.node.path().findLast((node) => (node.parent?.children.length ?? 0) > 1);
    const siblings = branch?.parent?.children ?? [];
    if (branch) this.app.goTo(siblings[siblings.indexOf(branch) + direction]);
  }

  promote(): void {
    this.node.promoteToMainLine();
    this.app.update();
  }

  /** Whether the move is in the tree for study only, and not part of a game being played. */
  get canDelete(): boolean {
    return this.node.parent !== undefined && !this.app.play.match?.tip.path().includes(this.node);
  }

  deleteFromHere(): void {
    const { node } = this;
    const { parent } = node;
    if (!parent || !this.canDelete) return;
    const index = parent.children.indexOf(node);
    const undo = (): void => {
      parent.play(node.move).remove(); // in case it has been played again
      parent.children.splice(index, 0, node);
      this.app.notice = undefined;
      this.app.goTo(node);
    };
    node.remove();
    this.app.notice = { text: `Deleted from ${node.move} on.`, undo };
    this.app.goTo(parent);
  }

  async #searchSlice(node: GameNode): Promise<void> {
    const analysis: Analysis = node.analysis ?? {
      lines: [],
      nodes: 0,
      milliseconds: 0,
      millisecondsLeft: ANALYSIS_MILLISECONDS,
    };
    const slice = FIRST_SLICE_MILLISECONDS + analysis.milliseconds;
    const movetime = Math.min(slice, LONGEST_SLICE_MILLISECONDS);
    const query = { fen: node.fen, movetime, lines: LINE_COUNT };
    const { lines, nodes, score = 0, proof } = await this.app.engine.ask("search", query);
    const isSettled = lines.every((line) => line.proved);
    if (isSettled || (lines[0]?.depth ?? 0) >= (analysis.lines[0]?.depth ?? 0))
      analysis.lines = lines;
    if (proof) {
      analysis.final = { score, proved: proof.lower === proof.upper, winner: node.mover };
    }
    analysis.nodes += nodes;
    analysis.milliseconds += movetime;
    analysis.millisecondsLeft = isSettled ? 0 : Math.max(0, analysis.millisecondsLeft - movetime);
    node.analysis = analysis;
  }
}
