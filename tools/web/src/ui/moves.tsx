// The list of moves, with its variations, and the controls that step through it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app.ts";
import type { GameNode } from "../game/tree.ts";
import { faultMark } from "../game/wording.ts";
import { Button, Score } from "./controls.tsx";

/** Variations nested deeper are folded, unless the board is inside them. */
const UNFOLDED_DEPTH = 2;

interface MoveProps {
  app: App;
  node: GameNode;
}

function Move({ app, node, hasScore }: MoveProps & { hasScore?: boolean }): JSX.Element {
  const fault = app.modeName === "play" ? undefined : node.review?.fault;
  return (
    <button
      type="button"
      class={`move ${node.mover} ${fault ?? ""}`}
      tabIndex={-1}
      aria-current={node === app.node ? "step" : undefined}
      title={fault ?? undefined}
      onClick={() => app.goTo(node)}
    >
      <small>{node.ply}</small>
      <span class="text">{node.move + (fault ? faultMark(node) : "")}</span>
      {hasScore && <Score verdict={node.verdict} />}
    </button>
  );
}

/** The other moves that were tried in place of this one. */
function alternativesTo(node: GameNode): GameNode[] {
  const [first, ...others] = node.parent?.children ?? [];
  return first === node ? others : [];
}

function Variation({ app, node, depth }: MoveProps & { depth: number }): JSX.Element {
  const isFolded = depth > UNFOLDED_DEPTH && !app.node.path().includes(node);
  const line = isFolded ? [node] : node.last().path().slice(node.ply);
  return (
    <div class="variation">
      {line.map((each) => (
        <>
          <Move app={app} node={each} />
          {each.comment && <q>{each.comment}</q>}
          {alternativesTo(each).map((other) => (
            <Variation app={app} node={other} depth={depth + 1} />
          ))}
        </>
      ))}
      {isFolded && node.children.length > 0 && "…"}
    </div>
  );
}

export function Moves({ app }: { app: App }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView(), which would move the board off a phone's screen.
    const box = list.current;
    const top = box?.querySelector<HTMLElement>("[aria-current]")?.offsetTop ?? 0;
    if (box && (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 40)) {
      box.scrollTop = top - box.clientHeight / 2;
    }
  }, [app.node, app.node.analysis, app.modeName]);

  const isPlain = app.modeName === "play";
  const { root } = app.game;
  const line = (isPlain ? app.line() : root.last().path()).slice(1);
  const hasScores = app.modeName === "learn" || (!isPlain && app.preferences.engine);
  return (
    <div class="moves" ref={list} role="group" aria-label="Moves">
      {!isPlain && root.comment && <q>{root.comment}</q>}
      {line.map((node) => (
        <>
          <Move app={app} node={node} hasScore={hasScores} />
          {!isPlain && node.comment && <q>{node.comment}</q>}
          {!isPlain &&
            alternativesTo(node).map((other) => <Variation app={app} node={other} depth={1} />)}
        </>
      ))}
    </div>
  );
}

export function Stepper({ app }: { app: App }): JSX.Element {
  const isFirst = app.node.ply === 0;
  const isLast = app.node === app.line().at(-1);
  const step = (plies: number) => () => app.step(plies);
  const { territory } = app.preferences;
  return (
    <div class="stepper">
      <Button
        look="icon"
        icon="flip"
        label="Flip the board"
        onClick={() => app.toggle("flipped")}
      />
      <Button look="icon" icon="first" label="Start" disabled={isFirst} onClick={step(-Infinity)} />
      <Button
        look="icon"
        icon="previous"
        label="Previous move"
        disabled={isFirst}
        onClick={step(-1)}
      />
      <Button look="icon" icon="next" label="Next move" disabled={isLast} onClick={step(1)} />
      <Button look="icon" icon="last" label="End" disabled={isLast} onClick={step(Infinity)} />
      <Button
        look="icon"
        icon="territory"
        label="Territory"
        pressed={territory}
        onClick={() => app.toggle("territory")}
      />
    </div>
  );
}

export function MoveField({ app }: { app: App }): JSX.Element {
  const onKeyDown = ({
    key,
    currentTarget: field,
  }: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (key !== "Enter" || !field.value.trim() || !app.mode.onMove) return;
    app.attempt(() => {
      app.entry.type(field.value);
      field.value = "";
    });
  };
  return (
    <input
      class="move-field"
      aria-label="Type a move"
      placeholder="Type a move, such as d1 d7 g7"
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      onKeyDown={onKeyDown}
    />
  );
}

/** What to do next on the board. */
export function entryPrompt(app: App): string {
  const prompts = [
    "Pick an amazon.",
    "Pick where she lands.",
    "Shoot her arrow. Esc or a tap elsewhere cancels.",
  ];
  return prompts[app.entry.picked.length] ?? "";
}
