// Keys, drops and pastes anywhere on the page.

import { STEP_KEYS } from "../../../protocol/html/replay.js";
import type { App } from "./app.ts";
import { followLink, openRecord } from "./files.ts";

function isForField({ target }: Event): boolean {
  const fields = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";
  return target instanceof Element && target.matches(fields);
}

function actionFor(app: App, key: string): (() => void) | undefined {
  const { modeName, study } = app;
  if (key === "f") return () => app.toggle("flipped");
  if (key === "?") return () => app.showDialog("help");
  if (modeName === "edit" || app.learn.retry) return undefined;
  const step = STEP_KEYS[key];
  if (step) return () => app.step(step);
  if (key === "t") return () => app.toggle("territory");
  if (key === "h" && modeName === "play") return () => app.play.askForHint();
  if (modeName !== "study") return undefined;
  if (key === "e") return () => app.toggle("engine");
  if (key === "b") return () => study.playLine(study.bestMove ? [study.bestMove] : []);
  if (key === "ArrowUp") return () => study.switchVariation(-1);
  if (key === "ArrowDown") return () => study.switchVariation(1);
  return undefined;
}

function openTransfer(app: App, event: Event, transfer: DataTransfer | null): void {
  const [file] = transfer?.files ?? [];
  if (!file && isForField(event)) return;
  event.preventDefault();
  const source = file ?? transfer?.getData("text/plain");
  if (source) openRecord(app, source);
}

export function listenForInput(app: App): void {
  addEventListener("keydown", (event) => {
    if (app.dialog || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") app.entry.cancel();
    const action = isForField(event) ? undefined : actionFor(app, event.key);
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => openTransfer(app, event, event.dataTransfer));
  addEventListener("paste", (event) => openTransfer(app, event, event.clipboardData));
  addEventListener("hashchange", () => followLink(app));
}
