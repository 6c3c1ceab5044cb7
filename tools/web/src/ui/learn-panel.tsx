import type { JSX } from "preact";
import { FAULT_MARKS } from "../../../../protocol/html/graph.js";
import type { App } from "../app.ts";
import type { Color, Fault } from "../engine/answers.ts";
import { COLORS, type GameNode } from "../game/tree.ts";
import { colorName, faultMark } from "../game/wording.ts";
import { type Retry, REVIEW_NODES } from "../modes/learn.ts";
import { ScoreGraph } from "./board.tsx";
import { Button, Stone } from "./controls.tsx";
import { entryPrompt, MoveField, Moves, Stepper } from "./moves.tsx";

const FAULT_PLURALS: [Fault, string][] = [
  ["inaccuracy", "Inaccuracies"],
  ["mistake", "Mistakes"],
  ["blunder", "Blunders"],
];

function lossOf({ review }: GameNode): string {
  return `${(review?.loss ?? 0).toFixed(1)} squares`;
}

function Summary({ app }: { app: App }): JSX.Element {
  const { learn } = app;
  const count = (color: Color, fault: Fault): number =>
    learn.moves.filter(({ mover, review }) => mover === color && review?.fault === fault).length;
  return (
    <table class="summary">
      <tbody>
        <tr>
          <td />
          {COLORS.map((color) => (
            <th scope="col">
              <Stone color={color} /> {colorName(color)}
            </th>
          ))}
        </tr>
        {FAULT_PLURALS.map(([fault, plural]) => (
          <tr>
            <th scope="row" class={fault}>
              <b>{FAULT_MARKS[fault]}</b> {plural}
            </th>
            {COLORS.map((color) => (
              <td>{count(color, fault)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ReviewStatus({ app }: { app: App }): JSX.Element {
  const { learn } = app;
  const total = learn.moves.length;
  const { quick, thorough } = REVIEW_NODES;
  if (learn.reviewTask) {
    const done = Math.max(0, total - learn.unreviewed.length);
    return (
      <section class="status">
        <h2>Reviewing…</h2>
        <p>
          {done} of {total} moves
        </p>
        <div class="actions">
          <progress max={total} value={done} aria-label="Review" />
          <Button label="Stop" onClick={() => learn.stopReview()} />
        </div>
      </section>
    );
  }
  const deeper = (
    <Button
      label="Review thoroughly"
      disabled={total === 0}
      onClick={() => learn.startReview(thorough)}
    />
  );
  if (total === 0 || learn.moves.some((node) => !node.review)) {
    return (
      <section class="status">
        <h2>Learn from this game</h2>
        <p>
          {total > 0
            ? "The engine judges every move, and then you retry your mistakes."
            : "Play a game or open one first."}
        </p>
        <div class="actions">
          <Button
            look="primary"
            label="Review the game"
            disabled={total === 0}
            onClick={() => learn.startReview(quick)}
          />
          {deeper}
        </div>
      </section>
    );
  }
  const computer = app.play.match?.computer;
  return (
    <section class="status">
      <Summary app={app} />
      <div class="actions">
        {COLORS.filter((color) => color !== computer).map((color) => (
          <Button
            look="primary"
            label={computer ? "Retry my mistakes" : `Retry ${colorName(color)}'s`}
            disabled={learn.mistakesOf(color).length === 0}
            onClick={() => learn.startRetry(color)}
          />
        ))}
        {deeper}
      </div>
    </section>
  );
}

function feedbackOn(app: App, { attempt, isRevealed }: Retry, mistake: GameNode): [string, string] {
  const better = mistake.review?.better ?? "";
  if (isRevealed) return ["The answer", `${better}: move 1 to 2, and shoot at 3.`];
  if (!attempt) return [`Find a better move for ${colorName(mistake.mover)}`, entryPrompt(app)];
  if (!attempt.review) return ["Judging…", attempt.move];
  if (attempt.move === better) return ["✓ The best move", `${better} is the engine's choice too.`];
  if (app.learn.isSolved) return ["✓ A good move", `The engine's own choice was ${better}.`];
  if (attempt.move === mistake.move) return ["✗ Not that one", "It is the move from the game."];
  return ["✗ There is better", `${attempt.move} loses ${lossOf(attempt)}.`];
}

function RetryPanel({ app, retry }: { app: App; retry: Retry }): JSX.Element {
  const { learn } = app;
  const { mistake } = learn;
  const total = retry.mistakes.length;
  const leave = (): void => app.goTo(app.node);
  if (!mistake) {
    return (
      <section class="status" role="status">
        <h2>That was the last one</h2>
        <p>
          You put right {retry.solvedCount} of {total}.
        </p>
        <div class="actions">
          <Button look="primary" label="Back to the review" onClick={leave} />
        </div>
      </section>
    );
  }
  const [headline, detail] = feedbackOn(app, retry, mistake);
  const isDone = learn.isSolved || retry.isRevealed;
  return (
    <>
      <section class="status">
        <div role="status">
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        <div class="actions">
          {!isDone && retry.attempt && (
            <Button look="primary" label="Try again" onClick={() => learn.tryAgain()} />
          )}
          {!isDone && <Button label="Show the answer" onClick={() => learn.tryAgain(true)} />}
          <Button
            look={isDone ? "primary" : undefined}
            label={isDone ? "Next" : "Skip"}
            onClick={() => learn.nextMistake()}
          />
        </div>
      </section>
      <section class="prose">
        <h3>
          Mistake {retry.index + 1} of {total}
        </h3>
        <p>
          On move {mistake.ply}, {colorName(mistake.mover)} played{" "}
          <b class={mistake.review?.fault ?? ""}>{mistake.move + faultMark(mistake)}</b> and gave
          away {lossOf(mistake)}.
        </p>
        <progress max={total} value={retry.index} aria-label="Mistakes retried" />
        <Button label="Back to the review" onClick={leave} />
      </section>
      <MoveField app={app} />
    </>
  );
}

export function LearnPanel({ app }: { app: App }): JSX.Element {
  const { node, learn } = app;
  if (learn.retry) return <RetryPanel app={app} retry={learn.retry} />;
  const fault = node.review?.fault;
  return (
    <>
      <ReviewStatus app={app} />
      <Moves app={app} />
      {fault && (
        <p class="remark">
          <b class={fault}>{node.move + faultMark(node)}</b> gives away {lossOf(node)}. Better was{" "}
          <b>{node.review?.better}</b>.
        </p>
      )}
      <ScoreGraph app={app} />
      <Stepper app={app} />
    </>
  );
}
