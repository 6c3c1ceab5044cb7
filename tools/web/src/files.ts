// What comes into the page and leaves it: records, FENs and links.

import type { App } from "./app.ts";
import { gameOf, type GameRecord, recordOf } from "./game/record.ts";
import { newGame } from "./game/tree.ts";
import { causeOf } from "./game/wording.ts";

/** The engine's own limit, checked here so that a larger file is never read. */
const MAX_RECORD_BYTES = 32 * 2 ** 20;

const LINK_PREFIX = "#fen=";

/** Opens a file, or pasted text. If that fails, the game on the board stays as it is. */
export function openRecord(app: App, source: File | string): void {
  const name = typeof source === "string" ? "the pasted text" : source.name;
  app.attempt(async () => {
    let lines: string[];
    try {
      lines = (await app.engine.ask("convert", await contentOf(source), "json")).trim().split("\n");
    } catch (error) {
      throw new Error(`Cannot open ${name}: ${causeOf(error)}`);
    }
    showRecord(app, lines, 0, `Opened ${name}.`);
  });
}

async function contentOf(source: File | string): Promise<Uint8Array | string> {
  if (typeof source === "string") return source;
  if (source.size > MAX_RECORD_BYTES) throw new Error("it is larger than 32 MiB");
  return new Uint8Array(await source.arrayBuffer());
}

/** Shows one of a file's games, each of which is a line of JSON. */
export function showRecord(app: App, records: string[], index: number, text: string): void {
  const line = records[index];
  if (!line) throw new Error(`There is no such game: the file has ${records.length}.`);
  const record = JSON.parse(line) as GameRecord;
  app.replaceGame(gameOf(record), text);
  if (records.length > 1) app.collection = { records, index };
  if (record.warnings) {
    app.notice = {
      ...app.notice,
      text: `${text} Warning: ${record.warnings.join("; ")}`,
      isError: true,
    };
  }
  app.update();
}

export function saveSgf(app: App): void {
  app.attempt(async () => {
    const sgf = await app.engine.ask("convert", JSON.stringify(recordOf(app.game)), "sgf");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([sgf], { type: "application/x-go-sgf" }));
    link.download = `amazons${app.game.date && "-"}${app.game.date.replace(/\W+/g, "-")}.sgf`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

export function linkTo(fen: string): string {
  return (location.href.split("#")[0] ?? "") + LINK_PREFIX + fen.replace(" ", "_");
}

/** Opens the position in the address, if there is one. */
export function followLink(app: App): void {
  const { hash } = location;
  if (!hash.startsWith(LINK_PREFIX)) return;
  // Otherwise a reload would start from the link again.
  history.replaceState(null, "", location.href.slice(0, -hash.length));
  app.attempt(() => {
    const text = decodeURIComponent(hash.slice(LINK_PREFIX.length)).replaceAll("_", " ");
    app.replaceGame(newGame(app.rules.position(text).fen), "Opened the linked position.");
  });
}

export function copyText(app: App, what: string, text: string): void {
  app.attempt(async () => {
    // Browsers keep the clipboard from a page that came over plain HTTP.
    if (!isSecureContext) return void prompt(`Copy the ${what}:`, text);
    await navigator.clipboard.writeText(text);
    app.tell({ text: `Copied the ${what}.` });
  });
}
