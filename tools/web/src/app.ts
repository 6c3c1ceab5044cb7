import type { BoardView } from "../../../protocol/html/drawing.js";
import type { Engine } from "./engine/engine.ts";
import type { Position, Rules } from "./engine/rules.ts";
import { type Game, type GameNode, newGame } from "./game/tree.ts";
import { causeOf } from "./game/wording.ts";
import { Edit } from "./modes/edit.ts";
import { Learn } from "./modes/learn.ts";
import { type Match, Play } from "./modes/play.ts";
import { Study } from "./modes/study.ts";
import { MoveEntry } from "./move-entry.ts";

export type ModeName = "play" | "study" | "learn" | "edit";

/** Work for the engine. It is aborted as soon as a task with another name or node is wanted. */
export interface Task {
  name: string;
  node: GameNode;
  run(signal: AbortSignal): Promise<void>;
}

/** What one tab of the page does with the game. */
export interface Mode {
  /** The position that the board shows. */
  readonly node: GameNode;
  /** Plays a legal move. Undefined while the person may not move. */
  readonly onMove: ((move: string) => void) | undefined;
  /** What the board shows besides the position. */
  readonly marks: Partial<BoardView>;
  readonly task: Task | undefined;
}

export interface Notice {
  text: string;
  isError?: boolean;
  undo?: () => void;
}

export interface Preferences {
  flipped: boolean;
  territory: boolean;
  engine: boolean;
}

/** The state of the page. Whoever changes it calls update(). */
export class App {
  game: Game;
  node: GameNode;
  modeName: ModeName = "play";
  preferences: Preferences = { flipped: false, territory: false, engine: true };
  notice?: Notice;
  dialog?: "new" | "open" | "help";
  /** Set while the game is one of several in an opened file. */
  collection?: { records: string[]; index: number };

  readonly entry = new MoveEntry(this);
  readonly play = new Play(this);
  readonly study = new Study(this);
  readonly learn = new Learn(this);
  readonly edit = new Edit(this);

  readonly #listeners: (() => void)[] = [];
  #running?: { task: Task; controller: AbortController };
  #lastTask = Promise.resolve();

  constructor(
    readonly rules: Rules,
    readonly engine: Engine,
  ) {
    this.game = newGame(rules.start(10));
    this.node = this.game.root;
  }

  get mode(): Mode {
    return this[this.modeName];
  }

  get position(): Position {
    return this.rules.position(this.mode.node.fen);
  }

  onUpdate(listener: () => void): void {
    this.#listeners.push(listener);
  }

  update(): void {
    this.play.runClock();
    this.#schedule(this.mode.task);
    for (const listener of this.#listeners) listener();
  }

  switchTo(name: ModeName): void {
    if (name === "edit" && this.modeName !== "edit") this.edit.load(this.mode.node.fen);
    if (name === "play" && this.play.match) this.node = this.play.match.tip;
    this.learn.retry = undefined;
    this.modeName = name;
    this.update();
  }

  goTo(node: GameNode | undefined): void {
    if (!node) return;
    this.node = node;
    this.study.pointedMove = undefined;
    this.learn.retry = undefined;
    this.update();
  }

  /** The line that stepping and the graph follow. */
  line(): GameNode[] {
    const tip = this.modeName === "play" ? this.play.match?.tip : undefined;
    return (tip ?? this.node.last()).path();
  }

  step(plies: number): void {
    const line = this.line();
    this.goTo(line[Math.max(0, Math.min(line.length - 1, this.node.ply + plies))]);
  }

  toggle(preference: keyof Preferences): void {
    this.preferences[preference] = !this.preferences[preference];
    this.update();
  }

  showDialog(dialog: App["dialog"]): void {
    this.dialog = dialog;
    this.notice = undefined;
    this.update();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.update();
  }

  /** Runs something that may fail, and shows the cause if it does. */
  attempt(action: () => Promise<void> | void): void {
    const fail = (error: unknown): void => this.tell({ text: causeOf(error), isError: true });
    try {
      action()?.catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  /** Puts another game on the board, and offers the old one back if it had any moves. */
  replaceGame(game: Game, text: string, match?: Match): void {
    const { game: oldGame, node, modeName, collection, preferences } = this;
    const oldMatch = this.play.match;
    const undo = (): void => {
      this.#setGame(oldGame, oldMatch);
      Object.assign(this, { node, modeName, collection, preferences, notice: undefined });
      this.update();
    };
    this.#setGame(game, match);
    if (match) this.preferences = { ...preferences, flipped: match.computer === "white" };
    this.tell(oldGame.root.children.length > 0 ? { text, undo } : undefined);
  }

  #setGame(game: Game, match: Match | undefined): void {
    this.play.match?.clock?.run(undefined);
    this.play.match = match;
    this.game = game;
    this.node = match?.tip ?? game.root;
    this.modeName = match ? "play" : "study";
    this.collection = this.dialog = undefined;
    this.learn.reset();
  }

  #schedule(task: Task | undefined): void {
    const running = this.#running?.task;
    if (task?.name === running?.name && task?.node === running?.node) return;
    this.#running?.controller.abort();
    this.#running = task && { task, controller: new AbortController() };
    if (!this.#running) return;
    const started = this.#running;
    // A task waits for the one before, so that those wanted only for a moment never reach the engine.
    this.#lastTask = this.#lastTask
      .then(async () => {
        if (!started.controller.signal.aborted) await started.task.run(started.controller.signal);
        if (this.#running === started) this.#running = undefined;
        this.update();
      })
      .catch((error: unknown) => {
        this.tell({ text: `The engine failed: ${causeOf(error)}`, isError: true });
      });
  }
}
