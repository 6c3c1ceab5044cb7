import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { App } from "../app.ts";
import { Button } from "./controls.tsx";

const KEYS = [
  ["← → Home End", "step through the game"],
  ["↑ ↓", "change the variation"],
  ["Tab to the board, arrows, Enter", "pick squares"],
  ["Esc", "cancel a half-made move"],
  ["h", "hint"],
  ["e, b", "engine on or off, play its best move"],
  ["t, f", "territory, flip the board"],
] as const;

export function Rules(): JSX.Element {
  return (
    <section class="prose">
      <h3>How to play</h3>
      <ol>
        <li>
          <b>Move an amazon</b> like a chess queen: any distance, straight or diagonally.
        </li>
        <li>
          <b>Shoot an arrow</b> from where she lands, in the same way. Its square is blocked for
          good.
        </li>
        <li>Nothing may cross or land on an amazon or an arrow, and nothing is captured.</li>
        <li>
          <b>Whoever cannot move loses.</b> So wall off more room than your opponent.
        </li>
      </ol>
    </section>
  );
}

export function Help({ app }: { app: App }): JSX.Element {
  const [speed, setSpeed] = useState("");
  const measure = (): void =>
    app.attempt(async () => {
      setSpeed("Measuring…");
      setSpeed((await app.engine.ask("bench")).trim().split("\n").at(-1) ?? "");
    });
  return (
    <>
      <Rules />
      <section class="prose">
        <h3>Scores</h3>
        <p>
          A score is White's lead in squares. <b>+1.3</b> is an estimate. A boxed <b>W+3.5</b> is
          proved: with best play White wins by that much.
        </p>
        <h3>Keys</h3>
        <dl>
          {KEYS.map(([keys, effect]) => (
            <>
              <dt>{keys}</dt>
              <dd>{effect}</dd>
            </>
          ))}
        </dl>
        <h3>Amazons {app.rules.library.version()}</h3>
        <p>The engine runs on this device, and nothing leaves it.</p>
        <div class="actions">
          <Button label="Measure its speed" onClick={measure} />
          <output aria-label="Speed">{speed}</output>
        </div>
      </section>
    </>
  );
}
