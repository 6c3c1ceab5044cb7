import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Diagram } from "../../../../protocol/html/diagram.js";
import type { App } from "../app.ts";
import type { Color } from "../engine/answers.ts";
import { openRecord } from "../files.ts";
import type { TimeControl } from "../game/clock.ts";
import { GameNode } from "../game/tree.ts";
import { FIRST_TERMS, MAX_LEVEL } from "../modes/play.ts";
import { Button, Choice } from "./controls.tsx";

const SIDES: [computer: Color | undefined, string][] = [
  ["black", "White"],
  ["white", "Black"],
  [undefined, "Two people"],
];

const THIS_POSITION = 0;
const BOARDS: [number, string][] = [
  ...[4, 5, 6, 7, 8, 9, 10].map((size): [number, string] => [size, String(size)]),
  [THIS_POSITION, "As it stands"],
];

const CONTROLS: (TimeControl | undefined)[] = [
  undefined,
  { minutes: 1, incrementSeconds: 1 },
  { minutes: 3, incrementSeconds: 2 },
  { minutes: 5, incrementSeconds: 5 },
  { minutes: 15, incrementSeconds: 10 },
];

function controlName(control: TimeControl | undefined): string {
  return control ? `${control.minutes}+${control.incrementSeconds}` : "None";
}

interface DialogProps {
  app: App;
  title: string;
  children: ComponentChildren;
}

export function Dialog({ app, title, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  const close = (): void => app.showDialog(undefined);
  return (
    <dialog
      ref={element}
      aria-label={title}
      onClose={close}
      onMouseDown={({ target }) => target === element.current && close()}
    >
      <header>
        <h2>{title}</h2>
        <Button look="icon" icon="close" label="Close" onClick={close} />
      </header>
      {app.notice?.isError && (
        <p class="error" role="alert">
          {app.notice.text}
        </p>
      )}
      {children}
    </dialog>
  );
}

export function NewGameForm({ app }: { app: App }): JSX.Element {
  const last = app.play.match ?? FIRST_TERMS;
  const lastSize = Math.max(4, new Diagram(app.game.root.fen).width);
  const [computer, setComputer] = useState(last.computer);
  const [level, setLevel] = useState(last.level);
  const [clock, setClock] = useState(controlName(last.control));
  const [size, setSize] = useState(app.modeName === "edit" ? THIS_POSITION : lastSize);
  const start = (): void => {
    const control = CONTROLS.find((each) => controlName(each) === clock);
    const from = size === THIS_POSITION ? app.mode.node : GameNode.root(app.rules.start(size));
    app.play.start({ computer, level, control }, from);
  };
  return (
    <section class="form">
      <Choice legend="Play as" options={SIDES} value={computer} onChange={setComputer} />
      <label>
        Level {level} of {MAX_LEVEL}
        <input
          type="range"
          min={1}
          max={MAX_LEVEL}
          value={level}
          disabled={!computer}
          onInput={({ currentTarget }) => setLevel(currentTarget.valueAsNumber)}
        />
        <small>
          <span>beginner</span>
          <span>full strength</span>
        </small>
      </label>
      <Choice legend="Board" options={BOARDS} value={size} onChange={setSize} />
      <Choice
        legend="Clock: minutes + seconds a move"
        options={CONTROLS.map(controlName).map((name) => [name, name] as const)}
        value={clock}
        onChange={setClock}
      />
      <Button look="primary" label="Start" onClick={start} />
    </section>
  );
}

export function OpenForm({ app }: { app: App }): JSX.Element {
  const [text, setText] = useState("");
  const onChosen = (field: HTMLInputElement): void => {
    const [file] = field.files ?? [];
    if (file) openRecord(app, file);
    field.value = ""; // so that the same file can be chosen again once it is mended
  };
  return (
    <section class="form">
      <label class="drop">
        <b>Choose a file</b>
        <span>or drop one anywhere on the page</span>
        <input type="file" onChange={({ currentTarget }) => onChosen(currentTarget)} />
      </label>
      <label>
        Or paste SGF, PGN, a championship record, a list of moves or a FEN
        <textarea
          rows={5}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Button
        look="primary"
        label="Open the text"
        disabled={!text.trim()}
        onClick={() => openRecord(app, text)}
      />
    </section>
  );
}
