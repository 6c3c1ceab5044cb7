import type { JSX } from "preact";
import type { App } from "../app.ts";
import type { Line } from "../engine/answers.ts";
import { copyText, linkTo, showRecord } from "../files.ts";
import { colorName, resultText, winnerOf } from "../game/wording.ts";
import { LINE_COUNT } from "../modes/study.ts";
import { ScoreGraph } from "./board.tsx";
import { Button, Score } from "./controls.tsx";
import { MoveField, Moves, Stepper } from "./moves.tsx";

const MOVES_PER_LINE = 4;

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

function EngineLine({ app, line }: { app: App; line: Line }): JSX.Element {
  const point = (move: string | undefined): void => {
    app.study.pointedMove = move;
    app.update();
  };
  return (
    <li
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && point(line.move)}
      onPointerLeave={() => point(undefined)}
    >
      <Score verdict={line} />
      {line.pv.slice(0, MOVES_PER_LINE).map((move, index) => (
        <button
          type="button"
          class="move"
          onClick={() => app.study.playLine(line.pv.slice(0, index + 1))}
        >
          {move}
        </button>
      ))}
    </li>
  );
}

function progressOf(app: App): string {
  const { analysis, verdict, mover } = app.node;
  if (!app.preferences.engine) return "The engine is off";
  if (app.position.legal.length === 0) return `${colorName(mover)} has won`;
  if (!analysis) return app.learn.reviewTask ? "Reviewing the game…" : "Thinking…";
  const winner = verdict && winnerOf(verdict);
  if (winner) return `Proved: ${colorName(winner)} wins`;
  return `Depth ${analysis.lines[0]?.depth ?? 0}, ${COMPACT.format(analysis.nodes)} nodes`;
}

function EngineBox({ app }: { app: App }): JSX.Element {
  const { analysis, verdict } = app.node;
  const isOn = app.preferences.engine;
  const canGoDeeper =
    isOn && analysis?.millisecondsLeft === 0 && analysis.lines.some((line) => !line.proved);
  return (
    <section class="engine" aria-label="Engine" aria-busy={app.study.task !== undefined}>
      <div>
        <Score verdict={isOn ? verdict : undefined} />
        <p>{progressOf(app)}</p>
        {canGoDeeper && (
          <Button look="icon" icon="add" label="Go deeper" onClick={() => app.study.goDeeper()} />
        )}
        <input
          type="checkbox"
          role="switch"
          aria-label="Engine"
          checked={isOn}
          onChange={() => app.toggle("engine")}
        />
      </div>
      {isOn && (
        <ol>
          {Array.from({ length: LINE_COUNT }, (_, index) => {
            const line = analysis?.lines[index];
            return line ? <EngineLine app={app} line={line} /> : <li />;
          })}
        </ol>
      )}
    </section>
  );
}

function GameFacts({ app }: { app: App }): JSX.Element | null {
  const { game, collection } = app;
  const facts = [game.event, app.play.match ? "" : game.date, resultText(game.result)].filter(
    Boolean,
  );
  if (facts.length === 0 && !collection) return null;
  const showGame = (records: string[], number: number): void =>
    app.attempt(() => showRecord(app, records, number - 1, `Opened game ${number}.`));
  return (
    <div class="facts">
      <span>{facts.join(" · ")}</span>
      {collection && (
        <label>
          Game{" "}
          <input
            key={collection.records}
            type="number"
            min={1}
            max={collection.records.length}
            defaultValue={collection.index + 1}
            onChange={({ currentTarget }) =>
              showGame(collection.records, currentTarget.valueAsNumber)
            }
          />{" "}
          of {collection.records.length}
        </label>
      )}
    </div>
  );
}

export function CopyButtons({ app, look }: { app: App; look?: "icon" }): JSX.Element {
  const { fen } = app.mode.node;
  return (
    <>
      <Button look={look} icon="copy" label="Copy FEN" onClick={() => copyText(app, "FEN", fen)} />
      <Button
        look={look}
        icon="link"
        label="Copy link"
        onClick={() => copyText(app, "link", linkTo(fen))}
      />
    </>
  );
}

export function StudyPanel({ app }: { app: App }): JSX.Element {
  const { node, study } = app;
  const onComment = (comment: string): void => {
    node.comment = comment;
    app.update();
  };
  return (
    <>
      <EngineBox app={app} />
      <GameFacts app={app} />
      <Moves app={app} />
      <div class="tools">
        <textarea
          rows={1}
          aria-label="Comment"
          placeholder="Comment"
          value={node.comment}
          onInput={({ currentTarget }) => onComment(currentTarget.value)}
        />
        <Button
          look="icon"
          icon="promote"
          label="Make main line"
          disabled={node.isOnMainLine()}
          onClick={() => study.promote()}
        />
        <Button
          look="icon"
          icon="trash"
          label="Delete from here"
          disabled={!study.canDelete}
          onClick={() => study.deleteFromHere()}
        />
        <CopyButtons app={app} look="icon" />
      </div>
      <MoveField app={app} />
      {app.preferences.engine && <ScoreGraph app={app} />}
      <Stepper app={app} />
    </>
  );
}
