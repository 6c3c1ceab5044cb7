import type { JSX } from "preact";
import type { App } from "../app.ts";
import { colorName, resultText, winFor } from "../game/wording.ts";
import type { Match } from "../modes/play.ts";
import { Button } from "./controls.tsx";
import { Rules } from "./help.tsx";
import { entryPrompt, MoveField, Moves, Stepper } from "./moves.tsx";

function statusOf(app: App, { tip, computer }: Match): [headline: string, detail: string] {
  const { play, game } = app;
  if (play.task?.name === "count") return ["Counting…", "How many moves has each side left?"];
  if (!play.live) {
    const result = game.result || winFor(tip.mover);
    const isMargin = /\+\d/.test(result);
    const margin = "That is the lead in moves left, with a half for not being on move.";
    return [resultText(result), isMargin ? margin : "The game is over."];
  }
  if (app.node !== tip) return ["An earlier position", "Step to the end to play on."];
  if (tip.side === computer) return ["Thinking…", `${colorName(computer)} is choosing a move.`];
  const headline = computer ? "Your move" : `${colorName(tip.side)} to move`;
  if (play.task?.name === "hint") return [headline, "Looking for a hint…"];
  if (play.marks.hint) return [headline, `Hint: ${play.marks.hint}. Move 1 to 2, and shoot at 3.`];
  return [headline, entryPrompt(app)];
}

export function PlayPanel({ app }: { app: App }): JSX.Element {
  const { play } = app;
  const newGame = (
    <Button look="primary" label="Start a game" onClick={() => app.showDialog("new")} />
  );
  if (!play.match) {
    return (
      <>
        <section class="status">
          <h2>No game is being played</h2>
          <p>Start afresh, or from the position on the board.</p>
          <div class="actions">{newGame}</div>
        </section>
        <Rules />
      </>
    );
  }
  const [headline, detail] = statusOf(app, play.match);
  const review = (): void => app.switchTo("learn");
  return (
    <>
      <section class="status">
        <div role="status">
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        <div class="actions">
          {play.live ? (
            <Button
              icon="hint"
              label="Hint"
              disabled={!play.onMove}
              onClick={() => play.askForHint()}
            />
          ) : (
            <Button look="primary" label="Review" onClick={review} />
          )}
          <Button
            icon="undo"
            label="Take back"
            disabled={!play.takeBackTarget}
            onClick={() => play.takeBack()}
          />
          {play.canCount ? (
            <Button look="primary" label="Count out" onClick={() => play.countOut()} />
          ) : play.live ? (
            <Button icon="flag" label="Resign" onClick={() => play.resign()} />
          ) : (
            <Button label="Play again" onClick={() => app.showDialog("new")} />
          )}
        </div>
      </section>
      {play.match.tip.ply === 0 ? <Rules /> : <Moves app={app} />}
      {play.live && <MoveField app={app} />}
      <Stepper app={app} />
    </>
  );
}
