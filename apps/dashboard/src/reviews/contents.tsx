import type { Approval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { Badge, Lines, Text, Value } from "../parts.tsx";

/** The members of a preview that the call's heading shows. */
const IN_HEADING = new Set(["summary", "effect", "repository", "public", "pins"]);

/** All that a call would do. What the page has no place for comes last, so that nothing is left out. */
export function Contents({ approval }: { approval: Approval }): JSX.Element {
  const { target, related, change, warnings = [], ...others } = approval.preview ?? {};
  const { diff, before, after, ...otherChanges }: Record<string, unknown> = {
    ...(typeof change === "object" ? change : { change }),
  };
  const rest = Object.entries({ ...others, ...otherChanges }).filter(
    ([name, value]) => value !== undefined && !IN_HEADING.has(name),
  );
  return (
    <>
      {[warnings].flat().map((warning, index) => (
        <div key={index} class="diagnostic">
          <Badge>warning</Badge> <Value of={warning} />
        </div>
      ))}
      {typeof diff === "string" ? <Diff text={diff} /> : <Section title="Diff" value={diff} />}
      <Section title="Before" value={before} />
      <Section title="After" value={after} />
      <Section title="Arguments" value={approval.arguments} />
      <Section title="Target, as it was when asked" value={target} />
      <Section title="Also touches" value={related} />
      <Section title="Also in the preview" value={Object.fromEntries(rest)} />
      <Section title="Runs only while these hold" value={approval.pins} />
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

function Diff({ text }: { text: string }): JSX.Element {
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
