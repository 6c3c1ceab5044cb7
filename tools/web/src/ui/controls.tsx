import type { ComponentChildren, JSX } from "preact";
import type { Color, Verdict } from "../engine/answers.ts";
import { colorName, scoreText, winnerOf } from "../game/wording.ts";

const ICONS = {
  first: "M6 5v14M18 6l-7 6 7 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l7 6-7 6",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  territory: "M4 4h16v16H4zM12 4v16M12 9l5-5M12 15l8-8M13 20l7-7",
  add: "M12 5v14M5 12h14",
  open: "M3 19V5h6l2 3h10v11z",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  help: "M12 2a10 10 0 100 20 10 10 0 000-20M9.3 9.3a2.8 2.8 0 115 1.7c-1 .9-2.3 1.2-2.3 2.7M12 17v.1",
  hint: "M9.5 21h5M9 17h6v-1.5c0-1.5 3-2.7 3-6.5A6 6 0 006 9c0 3.8 3 5 3 6.5z",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-3",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14l4-4M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  promote: "M12 20V8M7 13l5-5 5 5M5 4h14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  close: "M6 6l12 12M18 6L6 18",
};

interface ButtonProps {
  label: string;
  onClick: () => void;
  icon?: keyof typeof ICONS;
  /** "icon" shows the label only as a tooltip, and "shrinks" does so on a narrow screen. */
  look?: "primary" | "icon" | "shrinks";
  disabled?: boolean;
  pressed?: boolean;
}

export function Button({
  label,
  onClick,
  icon,
  look,
  disabled,
  pressed,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-label={label}
      aria-pressed={pressed}
      title={look === "icon" ? label : undefined}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      <span>{label}</span>
    </button>
  );
}

interface ChoiceProps<Value> {
  legend: string;
  options: readonly (readonly [Value, ComponentChildren])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of radio buttons. */
export function Choice<Value>({
  legend,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {options.map(([option, label]) => (
          <label>
            <input
              type="radio"
              name={legend}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Stone({ color }: { color: Color }): JSX.Element {
  return <i class={`stone ${color}`} role="img" aria-label={colorName(color)} />;
}

export function Score({ verdict }: { verdict: Verdict | undefined }): JSX.Element {
  if (!verdict) return <span class="score" />;
  const winner = winnerOf(verdict);
  if (!winner) return <span class="score">{scoreText(verdict)}</span>;
  return (
    <span class={`score proved ${winner}`} title={`Proved: ${colorName(winner)} wins`}>
      {scoreText(verdict)}
    </span>
  );
}
