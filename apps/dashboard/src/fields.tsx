import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { useKeys } from "./keys.ts";
import { useQuery } from "./routes.ts";

/** A browser allows only so many changes of the address in a row, and each is a search. */
const TYPING_MS = 200;

interface Field {
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
}

/** Ties a field to the filter of that name in the page's address. */
export function useFields(): (name: string) => Omit<Field, "label"> {
  const [query, change] = useQuery();
  return (name) => ({ value: query[name], onChange: (value) => change({ [name]: value }) });
}

/** What is being typed, which becomes the value after a pause. */
function useDraft({ value = "", onChange }: Field): Pick<JSX.InputHTMLAttributes, "value" | "onInput"> {
  const [draft, setDraft] = useState<string>();
  useEffect(() => {
    if (draft === undefined) return undefined;
    if (draft === value) return setDraft(undefined);
    const timer = setTimeout(() => onChange(draft), TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft, value]);
  return { value: draft ?? value, onInput: ({ currentTarget }) => setDraft(currentTarget.value) };
}

export function Search(field: Field): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useKeys({ focus: { "/": () => input.current?.focus() } });
  const { label } = field;
  return (
    <input
      ref={input}
      type="search"
      aria-label={label}
      aria-keyshortcuts="/"
      placeholder={label}
      {...useDraft(field)}
    />
  );
}

/** Any text, with the likely ones on offer. */
export function Name(field: Field & { among?: string[]; placeholder: string }): JSX.Element {
  const [list, { label, among = [], placeholder }] = [useId(), field];
  return (
    <div class="field">
      <label for={`${list}-input`}>{label}</label>
      <input id={`${list}-input`} list={list} autocapitalize="off" placeholder={placeholder} {...useDraft(field)} />
      <datalist id={list}>
        {among.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
    </div>
  );
}

interface ChoiceProps extends Field {
  among: readonly string[] | undefined;
  spell?: (value: string) => string;
}

export function Choice({ label, value = "", onChange, among = [], spell = String }: ChoiceProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        <option value="">Any</option>
        {[...new Set([...among, value])].filter(Boolean).map((one) => (
          <option key={one} value={one}>
            {spell(one)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Shown in the reader's time zone, and given in UTC so that a link means the same everywhere. */
export function Moment({ label, value = "", onChange }: Field): JSX.Element {
  const [id, input] = [useId(), useRef<HTMLInputElement>(null)];
  // A date that is half typed has no value, and setting one would wipe it.
  useEffect(() => {
    if (input.current && toUtc(input.current.value) !== value) input.current.value = toLocal(value);
  }, [value]);
  return (
    <div class="field moment">
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        type="datetime-local"
        max="9999-12-31T23:59"
        onChange={({ currentTarget }) => onChange(toUtc(currentTarget.value))}
      />
    </div>
  );
}

function toUtc(local: string): string {
  return local && new Date(local).toISOString();
}

function toLocal(utc: string): string {
  const time = new Date(utc);
  if (Number.isNaN(time.getTime())) return "";
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
