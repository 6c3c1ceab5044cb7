import { Diagram } from "../../../../protocol/html/diagram.js";
import type { BoardView } from "../../../../protocol/html/drawing.js";
import type { App, Mode } from "../app.ts";
import type { Color } from "../engine/answers.ts";
import { GameNode, newGame, withSideToMove } from "../game/tree.ts";
import { causeOf } from "../game/wording.ts";

/** A piece as FEN spells it, or nothing to erase. */
export type Brush = "Q" | "q" | "*" | "";

/** Sets up a position. The game stays as it is until the position is taken up. */
export class Edit implements Mode {
  brush: Brush = "Q";
  node = GameNode.root("1 w");
  readonly onMove = undefined;
  readonly task = undefined;
  readonly marks: Partial<BoardView> = { interactive: true };

  constructor(private readonly app: App) {}

  get diagram(): Diagram {
    return new Diagram(this.node.fen);
  }

  /** Throws if the engine refuses the position. */
  load(fen: string): void {
    this.node = GameNode.root(this.app.rules.position(fen).fen);
    if (this.app.notice?.isError) this.app.notice = undefined;
  }

  /** A second stroke of the same brush empties the square. */
  paint(square: string): void {
    const { diagram, brush } = this;
    if (!brush || diagram.pieces.get(square) === brush) diagram.pieces.delete(square);
    else diagram.pieces.set(square, brush);
    this.#show(diagram);
  }

  resize(size: { width: number } | { height: number }): void {
    this.#show(Object.assign(this.diagram, size));
  }

  clear(): void {
    const { diagram } = this;
    diagram.pieces.clear();
    this.#show(diagram);
  }

  setSideToMove(color: Color): void {
    this.#show(this.diagram, color);
  }

  study(): void {
    this.app.replaceGame(newGame(this.node.fen), "The position has replaced the game.");
  }

  #show(diagram: Diagram, side = this.node.side): void {
    try {
      this.load(withSideToMove(diagram.toString(), side));
    } catch (error) {
      this.app.notice = { text: causeOf(error), isError: true };
    }
    this.app.update();
  }
}
