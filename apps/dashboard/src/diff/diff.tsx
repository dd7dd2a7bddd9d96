import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Lines, plural, Text } from "../text.tsx";
import { type FileDiff, parseDiff, type Row } from "./parse.ts";

const KINDS: Record<string, string> = { "+": "added", "-": "removed", "@": "hunk", "\\": "hunk" };

/** A unified diff, file by file, as GitHub shows one. */
export function Diff({ text }: { text: string }): JSX.Element {
  return useMemo(() => {
    const files = parseDiff(text);
    return (
      <div class="diff" role="group" aria-label="Diff">
        {files.length > 1 && (
          <p class="label">
            {plural(files.length, "file")} changed <Stat of={files.flatMap(({ rows }) => rows)} />
          </p>
        )}
        {files.map((file, index) => (
          <File key={index} {...file} />
        ))}
      </div>
    );
  }, [text]);
}

function File({ name = "Diff", notes, rows }: FileDiff): JSX.Element {
  return (
    <details class="file" open>
      <summary>
        <code>
          <Text>{name}</Text>
        </code>
        <Stat of={rows} />
      </summary>
      {notes.map((note, index) => (
        <p key={index} class="muted">
          <Text>{note}</Text>
        </p>
      ))}
      <Lines of={rows}>{(some) => some.map(toLine)}</Lines>
    </details>
  );
}

function toLine({ text, before, after, parts }: Row, key: number): JSX.Element {
  return (
    <div key={key} class={`row ${KINDS[text.charAt(0)] ?? ""}`} data-before={before} data-after={after}>
      {parts ? (
        <bdi>{parts.map((part, index) => (index % 2 === 0 || part === "" ? part : <em>{part}</em>))}</bdi>
      ) : (
        // A change of nothing but line ends must show.
        <Text>{text.replace(/\r$/, "␍")}</Text>
      )}
    </div>
  );
}

function Stat({ of: rows }: { of: Row[] }): JSX.Element {
  const count = (sign: string): number => rows.filter(({ text }) => text.startsWith(sign)).length;
  return (
    <span class="stat">
      <span class="good">+{count("+")}</span> <span class="bad">−{count("-")}</span>
    </span>
  );
}
