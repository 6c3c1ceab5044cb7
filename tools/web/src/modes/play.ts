import type { BoardView } from "../../../../protocol/html/drawing.js";
import type { App, Mode, Task } from "../app.ts";
import type { Color, Query } from "../engine/answers.ts";
import { Clock, type TimeControl, type Times } from "../game/clock.ts";
import { type GameNode, newGame, opponent } from "../game/tree.ts";
import { winFor } from "../game/wording.ts";

export const MAX_LEVEL = 20;

/** In squares: enough that no two games are alike. */
const VARIETY = 0.3;
const MOVE_MILLISECONDS = 1000;
/** On a clock. A take-back or a hint has to wait for the search, so it is kept short. */
const LONGEST_MOVE_MILLISECONDS = 3000;
/** A quicker reply would be missed. */
const LEAST_PAUSE_MILLISECONDS = 400;
const COUNT_MILLISECONDS = 2000;

export interface Terms {
  /** Undefined when two people play. */
  computer?: Color;
  level: number;
  control?: TimeControl;
}

export const FIRST_TERMS: Terms = { computer: "black", level: 5 };

/** A game being played. The tree may hold more, from study. */
export interface Match extends Terms {
  seed: number;
  /** The position that play has reached. */
  tip: GameNode;
  clock?: Clock;
  /** The clock as each ply left it, for take-backs. There is none before the first move. */
  earlierTimes: (Times | null | undefined)[];
}

export class Play implements Mode {
  match?: Match;
  #hint?: { node: GameNode; move?: string };
  #toCount?: GameNode;
  #flagTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly app: App) {}

  get node(): GameNode {
    return this.app.node;
  }

  /** The match, while it goes on. */
  get live(): Match | undefined {
    if (!this.match || this.app.game.result) return undefined;
    return this.app.rules.position(this.match.tip.fen).legal.length > 0 ? this.match : undefined;
  }

  get onMove(): Mode["onMove"] {
    const match = this.live;
    if (match?.tip !== this.node || match.computer === this.node.side) return undefined;
    return (move) => this.#advance(match, move);
  }

  get marks(): Partial<BoardView> {
    return { hint: this.#hint?.node === this.node ? this.#hint.move : undefined };
  }

  get task(): Task | undefined {
    const { match, live } = this;
    if (!match) return undefined;
    const node = match.tip;
    if (this.#toCount === node) {
      return { name: "count", node, run: (signal) => this.#count(node, signal) };
    }
    if (live?.computer === node.side) {
      return { name: "reply", node, run: (signal) => this.#reply(match, signal) };
    }
    const hint = this.#hint;
    if (hint?.node !== node || hint.move) return undefined;
    const run = async (): Promise<void> => {
      const query = { fen: node.fen, movetime: MOVE_MILLISECONDS };
      hint.move = (await this.app.engine.ask("search", query)).lines[0]?.move;
    };
    return { name: "hint", node, run };
  }

  /** Starts a new game that already has the moves up to `from`. */
  start(terms: Terms, from: GameNode): void {
    const [root = from, ...earlier] = from.path();
    const game = newGame(root.fen);
    const tip = earlier.reduce((node, { move, mover }) => node.play(move, mover), game.root);
    const { computer, level, control } = terms;
    if (computer) game.players[computer] = `Amazons, level ${level}`;
    const now = new Date();
    game.date = new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const seed = Math.floor(Math.random() * 2 ** 31);
    const clock = control && new Clock(control);
    const match = { computer, level, control, seed, tip, clock, earlierTimes: [] };
    this.app.replaceGame(game, "A new game has started.", match);
  }

  /** The time runs from the first move on, and only while this tab of the page shows. */
  runClock(): void {
    clearTimeout(this.#flagTimer);
    const clock = this.match?.clock;
    if (!this.match || !clock) return;
    const { side, ply } = this.match.tip;
    if (this.live && clock.times[side] === 0) this.app.game.result = winFor(opponent(side), "Time");
    const isOn = this.live && this.app.modeName === "play" && this.match.earlierTimes[ply];
    clock.run(isOn ? side : undefined);
    if (isOn) this.#flagTimer = setTimeout(() => this.app.update(), clock.times[side]);
  }

  askForHint(): void {
    if (!this.onMove) return;
    if (this.#hint?.node !== this.node) this.#hint = { node: this.node };
    this.app.entry.cancel();
  }

  /** Where a take-back leads: before the last move of a person, or to play after giving up. */
  get takeBackTarget(): GameNode | undefined {
    if (!this.match) return undefined;
    const { tip, computer } = this.match;
    if (this.app.game.result.endsWith("+Resign")) return tip;
    return tip.path().findLast((node) => node.parent && node.mover !== computer)?.parent;
  }

  takeBack(): void {
    const { match, takeBackTarget: target } = this;
    if (!match || !target) return;
    const undone = match.tip.path().slice(target.ply + 1);
    for (const node of undone.reverse()) {
      if (node.children.length === 0 && !node.comment) node.remove();
    }
    if (match.control && target !== match.tip) {
      match.clock = new Clock(match.control, match.earlierTimes[target.ply] ?? undefined);
    }
    match.tip = target;
    this.#toCount = undefined;
    this.app.game.result = "";
    this.app.goTo(target);
  }

  resign(): void {
    const match = this.live;
    if (!match) return;
    this.app.game.result = winFor(match.computer ?? opponent(match.tip.side), "Resign");
    this.app.update();
  }

  /** Once the sides are walled apart, all that is left is to count their moves. */
  get canCount(): boolean {
    const match = this.live;
    return match !== undefined && this.app.rules.position(match.tip.fen).separated;
  }

  countOut(): void {
    this.#toCount = this.match?.tip;
    this.app.update();
  }

  #advance(match: Match, move: string): void {
    const before = match.tip;
    this.runClock();
    if (!this.live) return; // the flag has just fallen
    match.clock?.press(before.side);
    match.tip = before.play(move);
    match.earlierTimes[match.tip.ply] = match.clock?.times;
    match.tip.promoteToMainLine();
    if (this.app.node === before) this.app.node = match.tip;
    if (this.app.rules.position(match.tip.fen).legal.length === 0) {
      this.app.game.result = winFor(before.side);
      this.#toCount = match.tip;
    }
  }

  async #reply(match: Match, signal: AbortSignal): Promise<void> {
    const { clock, tip, level, seed } = match;
    const query: Query = { fen: tip.fen, movetime: MOVE_MILLISECONDS };
    let pause = LEAST_PAUSE_MILLISECONDS;
    if (clock) {
      query.movetime = LONGEST_MOVE_MILLISECONDS;
      query.clock = clock.times[tip.side];
      query.increment = 1000 * clock.control.incrementSeconds;
      pause = Math.min(pause, query.clock / 100);
    }
    const [answer] = await Promise.all([
      this.app.engine.ask("play", query, { skill: level, variety: VARIETY, seed }),
      new Promise((resolve) => setTimeout(resolve, pause)),
    ]);
    const [best] = answer.lines;
    if (best && !signal.aborted) this.#advance(match, best.move);
  }

  async #count(node: GameNode, signal: AbortSignal): Promise<void> {
    const query = { fen: node.fen, movetime: COUNT_MILLISECONDS };
    const { winner, lower, upper } = (await this.app.engine.ask("solve", query)).proof;
    if (signal.aborted) return;
    this.#toCount = undefined;
    if (winner) this.app.game.result = winFor(winner, lower === upper ? Math.abs(lower) : "");
    else this.app.notice = { text: "It is too close to count yet. Play on." };
  }
}
