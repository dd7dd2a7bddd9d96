import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "./keys.ts";

interface Field {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function Search({ label, value, onChange }: Field): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useKeys({ focus: { "/": () => input.current?.focus() } });
  return (
    <input
      ref={input}
      type="search"
      aria-label={label}
      aria-keyshortcuts="/"
      placeholder={`${label}  ( / )`}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

export function Choice({
  label,
  value,
  onChange,
  among,
  spell = String,
}: Field & { among: readonly string[]; spell?: (value: string) => string }): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      <option value="">Any {label.toLowerCase()}</option>
      {[...new Set([...among, value])].filter(Boolean).map((one) => (
        <option key={one} value={one}>
          {spell(one)}
        </option>
      ))}
    </select>
  );
}
