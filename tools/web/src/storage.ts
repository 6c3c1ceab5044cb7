// Keeps the game in the browser, so that it survives a reload.

import type { App, ModeName, Preferences } from "./app.ts";
import { Clock, type Times } from "./game/clock.ts";
import { gameOf, type GameRecord, recordOf } from "./game/record.ts";
import { causeOf } from "./game/wording.ts";
import type { Match } from "./modes/play.ts";

const KEY = "amazons";
const UNREAD_KEY = "amazons-unread";
const VERSION = 1;
const SAVE_DELAY_MILLISECONDS = 500;

/** A node is stored as the moves that lead to it. */
interface Stored {
  version: number;
  record: GameRecord;
  node: string[];
  mode: ModeName;
  preferences: Preferences;
  match?: Omit<Match, "tip" | "clock"> & { tip: string[]; times?: Times };
}

function storedOf(app: App): Stored {
  const stored: Stored = {
    version: VERSION,
    record: recordOf(app.game),
    node: app.node.address(),
    mode: app.modeName === "edit" ? "study" : app.modeName,
    preferences: app.preferences,
  };
  if (app.play.match) {
    const { tip, clock, ...rest } = app.play.match;
    stored.match = { ...rest, tip: tip.address(), times: clock?.times };
  }
  return stored;
}

function load(app: App, text: string): void {
  const { version, record, node, mode, preferences, match } = JSON.parse(text) as Stored;
  if (version !== VERSION) throw new Error("it is from a newer version of this page");
  // The engine checks every move.
  const checked = app.rules.library.convert(JSON.stringify(record), "json");
  const game = gameOf(JSON.parse(checked) as GameRecord);
  if (match) {
    const { tip, times, ...rest } = match;
    const clock = rest.control && new Clock(rest.control, times);
    app.play.match = { ...rest, tip: game.root.find(tip), clock };
  }
  Object.assign(app, { game, node: game.root.find(node), modeName: mode, preferences });
}

/** What cannot be read is set aside, and its cause thrown. */
export function restore(app: App): void {
  const text = localStorage.getItem(KEY);
  if (text === null) return;
  try {
    load(app, text);
  } catch (error) {
    localStorage.setItem(UNREAD_KEY, text);
    throw new Error(`Cannot open the last game: ${causeOf(error)}`);
  }
}

export function keepStoring(app: App): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasWarned = false;
  let written = JSON.stringify(storedOf(app));
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    // A tab in which nothing has happened must not overwrite the game of another.
    const text = JSON.stringify(storedOf(app));
    if (text === written) return;
    try {
      localStorage.setItem(KEY, text);
      written = text;
    } catch (error) {
      if (hasWarned) return;
      hasWarned = true;
      app.tell({ text: `This game will not survive a reload: ${causeOf(error)}`, isError: true });
    }
  };
  app.onUpdate(() => (timer ??= setTimeout(save, SAVE_DELAY_MILLISECONDS)));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
