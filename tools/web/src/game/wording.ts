import { FAULT_MARKS } from "../../../../protocol/html/graph.js";
import type { Color, Verdict } from "../engine/answers.ts";
import type { GameNode } from "./tree.ts";

export function colorName(color: Color): string {
  return color === "white" ? "White" : "Black";
}

/** As SGF writes it: W+3.5, B+Resign. */
export function winFor(color: Color, how: string | number = ""): string {
  return `${colorName(color).charAt(0)}+${how}`;
}

export function winnerOf({ score, proved, winner }: Verdict): Color | undefined {
  return proved ? (score > 0 ? "white" : "black") : winner;
}

/** An estimate reads +1.3, a proved margin W+3.5, and a proved win of unknown margin W+. */
export function scoreText(verdict: Verdict): string {
  const winner = winnerOf(verdict);
  const lead = Math.abs(verdict.score).toFixed(1);
  if (winner) return winFor(winner, verdict.proved ? lead : "");
  return lead === "0.0" ? lead : (verdict.score > 0 ? "+" : "−") + lead;
}

export function resultText(result: string): string {
  const [, letter, how = ""] = /^([WB])\+(.*)$/s.exec(result) ?? [];
  if (!letter) return result;
  const reasons = new Map([
    ["", ""],
    ["Resign", " by resignation"],
    ["Time", " on time"],
    ["Forfeit", " by forfeit"],
  ]);
  return `${letter === "W" ? "White" : "Black"} wins${reasons.get(how) ?? ` by ${how}`}`;
}

export function faultMark(node: GameNode): string {
  return FAULT_MARKS[node.review?.fault ?? ""] ?? "";
}

export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
