import { replaceInvisible } from "@hubward/core/invisible";
import type { ComponentChildren, JSX } from "preact";

/** Prose may need these, but they can make code read as something else. */
const REORDERING = /[\u202A-\u202E\u2066-\u2069\u2028\u2029]|\r(?!\n)/g;

/** Other people's text. Characters that would hide or reorder it are shown by their numbers. */
export function Text({ children = "" }: { children?: string }): JSX.Element {
  // NUL is one of them, so afterwards it stands only around the numbers.
  const parts = replaceInvisible(children, spell).replace(REORDERING, spell).replaceAll("\0\0", " ").split("\0");
  return (
    <bdi>{parts.map((part, index) => (index % 2 === 0 ? part : <mark title="Invisible characters">{part}</mark>))}</bdi>
  );
}

function spell(character: string): string {
  return `\0U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}\0`;
}

/** One of Hubward's own sentences, in which backticks stand around names. */
export function Sentence({ children = "" }: { children?: string }): JSX.Element {
  return (
    <span>
      {children.split(/`([^`\n]+)`/).map((part, index) =>
        index % 2 === 0 ? (
          part && <Text>{part}</Text>
        ) : (
          <code>
            <Text>{part}</Text>
          </code>
        ),
      )}
    </span>
  );
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const CHUNK_LINES = 200;

/** Long text in chunks, which the browser lays out only near the screen. All of it can still be found and copied. */
export function Lines<Line>({
  of: lines,
  children: show,
}: {
  of: Line[];
  children: (lines: Line[], start: number) => ComponentChildren;
}): JSX.Element {
  const chunks = Array.from({ length: Math.ceil(lines.length / CHUNK_LINES) }, (_, index) =>
    lines.slice(index * CHUNK_LINES, (index + 1) * CHUNK_LINES),
  );
  return (
    <>
      {chunks.map((chunk, index) => (
        <div key={index} class={index > 0 ? "chunk" : undefined} style={{ "--lines": chunk.length }}>
          {show(chunk, index * CHUNK_LINES)}
        </div>
      ))}
    </>
  );
}
