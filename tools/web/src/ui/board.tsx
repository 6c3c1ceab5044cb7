// The board with what stands around it, and the graph.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import "../../../../protocol/html/board.js";
import type { BoardView } from "../../../../protocol/html/drawing.js";
import { type Graph, whiteShare } from "../../../../protocol/html/graph.js";
import type { App } from "../app.ts";
import type { Color, Verdict } from "../engine/answers.ts";
import type { Clock } from "../game/clock.ts";
import { opponent } from "../game/tree.ts";
import { clockText, colorName, scoreText, winnerOf } from "../game/wording.ts";
import { Stone } from "./controls.tsx";

declare module "preact" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the only way to declare an element
  namespace JSX {
    interface IntrinsicElements {
      "amazons-board": {
        view: BoardView;
        onpick: (event: CustomEvent<string>) => void;
        oncancel: () => void;
      };
      "amazons-graph": { view: Graph["view"]; onseek: (event: CustomEvent<number>) => void };
    }
  }
}

const LOW_TIME_MILLISECONDS = 20_000;

function boardView(app: App): BoardView {
  const { mode, modeName, preferences } = app;
  const { fen, move } = mode.node;
  const isCounted = modeName === "play" && app.game.result !== "" && app.position.separated;
  const isShaded = isCounted || (preferences.territory && modeName !== "edit" && !app.learn.retry);
  const view = {
    fen,
    played: move,
    flipped: preferences.flipped,
    territory: isShaded ? app.position.territory : "",
    // It stays so while the computer thinks, or the board would lose the keyboard's cursor.
    interactive: modeName !== "learn" || app.learn.retry !== undefined,
    ...mode.marks,
    ...app.entry.marks,
  };
  // A hint that was asked for stays while it is played; the engine's changing choice does not.
  return modeName === "study" && view.picked?.length ? { ...view, hint: undefined } : view;
}

export function Table({ app }: { app: App }): JSX.Element {
  const bottom = app.preferences.flipped ? "black" : "white";
  const hasBar =
    app.modeName === "study"
      ? app.preferences.engine
      : app.modeName === "learn" && !app.learn.retry;
  const onPick = (square: string): void => {
    if (app.modeName === "edit") app.edit.paint(square);
    else app.entry.pick(square);
  };
  return (
    <div class="table">
      <Seat app={app} color={opponent(bottom)} />
      <div class="field">
        <amazons-board
          view={boardView(app)}
          onpick={(event) => onPick(event.detail)}
          oncancel={() => app.entry.cancel()}
        />
        {hasBar && (
          <Bar verdict={app.node.verdict} before={app.node.parent?.verdict} bottom={bottom} />
        )}
      </div>
      <Seat app={app} color={bottom} />
    </div>
  );
}

interface BarProps {
  verdict: Verdict | undefined;
  /** Holds the bar still until the new position has a score. */
  before: Verdict | undefined;
  bottom: Color;
}

function Bar({ verdict, before, bottom }: BarProps): JSX.Element {
  const shown = verdict ?? before;
  const winner = shown && winnerOf(shown);
  const share = winner ? Number(winner === "white") : whiteShare(shown?.score ?? 0);
  return (
    <div
      class={`bar ${bottom}-below ${winner ? "proved" : ""}`}
      role="img"
      aria-label={`Evaluation: ${verdict ? scoreText(verdict) : "none yet"}`}
    >
      <div style={{ height: `${100 * share}%` }} />
    </div>
  );
}

function Seat({ app, color }: { app: App; color: Color }): JSX.Element {
  const isEditing = app.modeName === "edit";
  const match = isEditing ? undefined : app.play.match;
  const unnamed = match?.computer === opponent(color) ? "You" : colorName(color);
  const isOnMove = app.mode.node.side === color && app.position.legal.length > 0;
  const isPlaying = app.modeName === "play";
  return (
    <div class={`seat ${color}`}>
      <Stone color={color} />
      <b>{(!isEditing && app.game.players[color]) || unnamed}</b>
      {isOnMove && !(isPlaying && app.game.result) && <small>to move</small>}
      {isPlaying && match?.clock && <ClockFace clock={match.clock} color={color} />}
    </div>
  );
}

function ClockFace({ clock, color }: { clock: Clock; color: Color }): JSX.Element {
  const [, setTicks] = useState(0);
  const isRunning = clock.running === color;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTicks((ticks) => ticks + 1), 200) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const left = clock.times[color];
  const state = `${isRunning ? "running" : ""} ${left < LOW_TIME_MILLISECONDS ? "low" : ""}`;
  return (
    <span class={`clock ${state}`} role="timer" aria-label={`${colorName(color)}'s clock`}>
      {clockText(left)}
    </span>
  );
}

export function ScoreGraph({ app }: { app: App }): JSX.Element {
  const line = app.line();
  const points = line.map(({ verdict, review }) => ({
    score: verdict?.score,
    proved: verdict && winnerOf(verdict) !== undefined,
    fault: review?.fault ?? undefined,
  }));
  return (
    <amazons-graph
      view={{ points, current: app.node.ply }}
      onseek={(event) => app.goTo(line[event.detail])}
    />
  );
}
