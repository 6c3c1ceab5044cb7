import type { JSX } from "preact";
import type { App } from "../app.ts";
import { COLORS } from "../game/tree.ts";
import { colorName } from "../game/wording.ts";
import type { Brush } from "../modes/edit.ts";
import { Button, Choice } from "./controls.tsx";
import { CopyButtons } from "./study-panel.tsx";

const BRUSHES: [Brush, string][] = [
  ["Q", "White"],
  ["q", "Black"],
  ["*", "Arrow"],
  ["", "Erase"],
];

const SIDES = Array.from({ length: 10 }, (_, index) => [index + 1, index + 1] as const);

export function EditPanel({ app }: { app: App }): JSX.Element {
  const { edit } = app;
  const { width, height } = edit.diagram;
  const load = (fen: string): void =>
    app.attempt(() => {
      edit.load(fen);
      app.update();
    });
  const setBrush = (brush: Brush): void => {
    edit.brush = brush;
    app.update();
  };
  return (
    <section class="form">
      <Choice legend="A click places" options={BRUSHES} value={edit.brush} onChange={setBrush} />
      <Choice
        legend="To move"
        options={COLORS.map((color) => [color, colorName(color)] as const)}
        value={edit.node.side}
        onChange={(color) => edit.setSideToMove(color)}
      />
      <Choice
        legend="Width"
        options={SIDES}
        value={width}
        onChange={(width) => edit.resize({ width })}
      />
      <Choice
        legend="Height"
        options={SIDES}
        value={height}
        onChange={(height) => edit.resize({ height })}
      />
      <div class="actions">
        <Button
          label="Standard set-up"
          onClick={() => load(app.rules.start(Math.max(4, width, height)))}
        />
        <Button label="Clear" onClick={() => edit.clear()} />
      </div>
      <label>
        FEN
        <input
          key={edit.node}
          spellcheck={false}
          defaultValue={edit.node.fen}
          onChange={({ currentTarget }) => load(currentTarget.value)}
        />
      </label>
      <div class="actions">
        <CopyButtons app={app} />
      </div>
      <div class="actions">
        <Button look="primary" label="Study it" onClick={() => edit.study()} />
        <Button look="primary" label="Play from it" onClick={() => app.showDialog("new")} />
      </div>
    </section>
  );
}
