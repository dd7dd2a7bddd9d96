import { stringifyJson } from "@hubward/core/exact-json";
import type { JSX } from "preact";
import { Text } from "../text.tsx";
import { abbreviate } from "./sha.ts";

const MAX_CHARACTERS = 160;

interface Props {
  before?: Record<string, unknown>;
  after?: Record<string, unknown>;
  spell: (text: string) => string;
}

/** A change in a line. It says where it is cut, and the step has all of it. */
export function Gist({ before = {}, after = {}, spell }: Props): JSX.Element | null {
  const names = Object.keys({ ...before, ...after });
  if (names.length === 0) return null;
  return (
    <p class="gist">
      {names.map((name) => (
        <span key={name}>
          <code>
            <Text>{name}</Text>
          </code>{" "}
          {name in before && <Text>{briefly(abbreviate(name, before[name]))}</Text>}
          {name in before && name in after && " → "}
          {name in after && (
            <b>
              <Text>{spell(briefly(abbreviate(name, after[name])))}</Text>
            </b>
          )}
        </span>
      ))}
    </p>
  );
}

function briefly(value: unknown = null): string {
  const spell = (one: unknown): string => (typeof one === "string" ? one : stringifyJson(one));
  const text = [value ?? []].flat().map(spell).join(", ") || "none";
  const rest = text.length - MAX_CHARACTERS;
  return rest > 0 ? `${text.slice(0, MAX_CHARACTERS)}… (${rest} more characters)` : text;
}
