import type { Color } from "../engine/answers.ts";

/** In milliseconds. */
export type Times = Record<Color, number>;

export interface TimeControl {
  minutes: number;
  incrementSeconds: number;
}

export class Clock {
  #times: Times;
  #running?: { color: Color; since: number };

  constructor(
    readonly control: TimeControl,
    times?: Times,
  ) {
    this.#times = times ?? { white: control.minutes * 60_000, black: control.minutes * 60_000 };
  }

  get running(): Color | undefined {
    return this.#running?.color;
  }

  get times(): Times {
    if (!this.#running) return this.#times;
    const { color, since } = this.#running;
    const left = Math.max(0, Math.round(this.#times[color] - (performance.now() - since)));
    return { ...this.#times, [color]: left };
  }

  /** Runs one side's time, or nobody's. */
  run(color: Color | undefined): void {
    if (color === this.running) return;
    this.#times = this.times;
    this.#running = color && { color, since: performance.now() };
  }

  /** Stops the time of the side that has moved, and adds its increment. */
  press(color: Color): void {
    this.run(undefined);
    const time = this.#times[color] + 1000 * this.control.incrementSeconds;
    this.#times = { ...this.#times, [color]: time };
  }
}
