// Between a Game and the engine's JSON form of a record, which it turns into any other format.

import type { Color, MoveReview } from "../engine/answers.ts";
import { type Game, GameNode, type Kept } from "./tree.ts";

interface RecordedPly extends Partial<MoveReview>, Kept {
  /** Only for a move out of turn. */
  color?: Color;
  comment?: string;
  /** Lines that are played in place of this move. */
  variations?: RecordedLine[];
}

interface RecordedLine extends Kept {
  moves?: string[];
  /** May have one entry more than there are moves, for variations after the last. */
  plies?: RecordedPly[];
}

export interface GameRecord extends RecordedLine {
  fen: string;
  white?: string;
  black?: string;
  event?: string;
  date?: string;
  result?: string;
  comment?: string;
  warnings?: string[];
}

/** A match's record has scores too, but only a review names better moves. */
function isReview(plies: readonly RecordedPly[]): boolean {
  return plies.some((ply) => ply.better);
}

function addLine(start: GameNode, { moves = [], plies = [], ...keptOfLine }: RecordedLine): void {
  if (moves.length === 0 && Object.keys(keptOfLine).length > 0) start.keptLines.push(keptOfLine);
  const hasReview = isReview(plies);
  let node = start;
  for (let index = 0; index <= moves.length; index += 1) {
    const { color, comment = "", variations = [], ...notes } = plies[index] ?? {};
    const { score, proved = false, better, better_score, loss, fault, ...kept } = notes;
    const move = moves[index];
    const before = node;
    if (move) {
      before.children.push((node = before.after(move, color)));
      Object.assign(node, { comment, kept, keptOfLine: index === 0 ? keptOfLine : {} });
      if (score !== undefined) {
        node[hasReview ? "review" : "recorded"] = {
          score,
          proved,
          better,
          better_score,
          loss,
          fault,
        };
      }
    }
    for (const variation of variations) addLine(before, variation);
  }
}

export function gameOf(record: GameRecord): Game {
  const { fen, moves, plies, white = "", black = "", comment = "", ...facts } = record;
  const { event = "", date = "", result = "", ...kept } = facts;
  delete kept.warnings;
  const root = GameNode.root(fen);
  Object.assign(root, { comment, kept });
  addLine(root, { moves, plies });
  return { root, players: { white, black }, event, date, result };
}

function plyOf(node: GameNode, variations: RecordedLine[]): RecordedPly {
  const { score, proved, better, better_score, loss, fault } = node.review ?? node.recorded ?? {};
  return {
    ...node.kept,
    ...{ score, proved, better, better_score, loss, fault },
    color: node.mover === node.parent?.side ? undefined : node.mover,
    comment: node.comment,
    variations,
  };
}

/** The main line that `first` starts, with everything that branches off it. */
function lineOf(first: GameNode): RecordedLine {
  const nodes = first.last().path().slice(first.ply);
  const plies = nodes.map((node) => {
    const { parent } = node;
    if (parent?.children[0] !== node) return plyOf(node, []);
    const others = parent.children
      .slice(1)
      .map((other) => ({ ...other.keptOfLine, ...lineOf(other) }));
    return plyOf(node, [...others, ...parent.keptLines]);
  });
  return {
    moves: nodes.map((node) => node.move),
    plies: [...plies, ...closingPlies(first.last())],
  };
}

function closingPlies(last: GameNode): RecordedPly[] {
  return last.keptLines.length > 0 ? [{ variations: last.keptLines }] : [];
}

export function recordOf({ root, players, event, date, result }: Game): GameRecord {
  const [first] = root.children;
  const line = first ? lineOf(first) : { moves: [], plies: closingPlies(root) };
  return {
    ...root.kept,
    fen: root.fen,
    ...players,
    event,
    date,
    result,
    comment: root.comment,
    ...line,
  };
}
