import type { BoardView } from "../../../protocol/html/drawing.js";
import type { App } from "./app.ts";
import { moveOf } from "./engine/rules.ts";
import type { GameNode } from "./game/tree.ts";

/** Gathers a move square by square, from the engine's list of legal moves. */
export class MoveEntry {
  #started?: { node: GameNode; squares: string[] };

  constructor(private readonly app: App) {}

  /** A half-made move lapses when the board shows something else. */
  get picked(): string[] {
    const { node, onMove } = this.app.mode;
    if (!onMove || this.#started?.node !== node) this.#started = undefined;
    return this.#started?.squares ?? [];
  }

  get marks(): Partial<BoardView> {
    if (!this.app.mode.onMove) return {};
    const { picked } = this;
    return {
      picked,
      open: picked.length > 0 ? this.#following(picked) : [],
      movable: picked.length < 2 ? this.#following([]) : [],
    };
  }

  pick(square: string): void {
    const { node, onMove } = this.app.mode;
    if (!onMove) return;
    const { picked } = this;
    let squares: string[] = [];
    if (this.#following(picked).includes(square)) squares = [...picked, square];
    else if (picked.length === 1 && square !== picked[0] && this.#following([]).includes(square)) {
      squares = [square];
    }
    this.#started = squares.length < 3 ? { node, squares } : undefined;
    if (squares.length === 3) onMove(moveOf(squares));
    this.app.update();
  }

  /** Throws the rule that the move breaks. */
  type(text: string): void {
    const { node, onMove } = this.app.mode;
    onMove?.(this.app.rules.readMove(node.fen, text));
    if (this.app.notice?.isError) this.app.notice = undefined;
    this.app.update();
  }

  cancel(): void {
    this.#started = undefined;
    this.app.update();
  }

  #following(picked: readonly string[]): string[] {
    const moves = this.app.position.legal.filter((move) =>
      picked.every((square, step) => move[step] === square),
    );
    return [...new Set(moves.flatMap((move) => move[picked.length] ?? []))];
  }
}
