import type { JSX } from "preact";
import { Badge, Lines, Text, Value } from "../parts.tsx";

/** The members of a preview that its heading and its notes show. */
const SHOWN_ABOVE = new Set([
  "summary",
  "effect",
  "repository",
  "public",
  "pins",
  "warnings",
  "irreversible",
  "undo_leaves",
]);

type Preview = Record<string, unknown>;

/** What must be read before a write is agreed to, and so is never folded away. */
export function Notes({ preview }: { preview: Preview }): JSX.Element {
  const { warnings = [], irreversible, undo_leaves } = preview;
  const notes = [
    ...[warnings].flat().map((warning) => ["warning", warning] as const),
    ["cannot_be_undone", irreversible] as const,
    ["if_undone", undo_leaves] as const,
  ];
  return (
    <>
      {notes.map(
        ([kind, text], index) =>
          text !== undefined && (
            <div key={index} class="note">
              <Badge>{kind}</Badge> <Value of={text} />
            </div>
          ),
      )}
    </>
  );
}

/** All that a call would do. What the page has no place for comes last, so that nothing is left out. */
export function Contents({ preview, args, pins }: { preview: Preview; args: unknown; pins?: unknown }): JSX.Element {
  const { target, related, change, ...others } = preview;
  const { diff, before, after, ...otherChanges }: Preview = { ...(typeof change === "object" ? change : { change }) };
  const rest = Object.entries({ ...others, ...otherChanges }).filter(
    ([name, value]) => value !== undefined && !SHOWN_ABOVE.has(name),
  );
  return (
    <>
      {typeof diff === "string" ? <Diff text={diff} /> : <Section title="Diff" value={diff} />}
      <Section title="Before" value={before} />
      <Section title="After" value={after} />
      <Section title="Arguments" value={args} />
      <Section title="Target, as it was when asked" value={target} />
      <Section title="Also touches" value={related} />
      <Section title="Also in the preview" value={Object.fromEntries(rest)} />
      <Section title="Runs only while these hold" value={pins} />
    </>
  );
}

function Section({ title, value = {} }: { title: string; value: unknown }): JSX.Element | null {
  if (typeof value === "object" && Object.keys(value ?? {}).length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <Value of={value} />
    </section>
  );
}

const MARKS: Record<string, string> = { "+": "added", "-": "removed", "@": "muted" };

export function Diff({ text }: { text: string }): JSX.Element {
  return (
    <section aria-label="Diff">
      <h3>Diff</h3>
      <div class="diff">
        <Lines of={text.replace(/\n$/, "").split("\n")}>
          {(lines) =>
            lines.map((line, index) => (
              <div key={index} class={MARKS[line.charAt(0)]}>
                <Text>{line}</Text>
              </div>
            ))
          }
        </Lines>
      </div>
    </section>
  );
}
