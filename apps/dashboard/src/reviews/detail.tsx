import type { Review } from "@hubward/proxy/dashboard";
import type { Approval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useApi } from "../api.ts";
import { Ago, Badge, Text, Value } from "../parts.tsx";
import { Decision } from "./decision.tsx";
import { Status } from "./status.tsx";

export function Detail({ review: { id, state }, onChange }: { review: Review; onChange: () => void }): JSX.Element {
  const { data: approval, error } = useApi<Approval>(`approvals/${id}`, state);
  if (!approval) return <article class="card detail">{error && <p class="notice bad">{error}</p>}</article>;
  const { tool, caller, server, effect, preview = {} } = approval;
  const { summary, repository, target, related, change, warnings } = preview;
  const { diff, before, after }: Record<string, unknown> = { ...(typeof change === "object" && change) };

  return (
    <article class="card detail">
      <header>
        <h1>
          <Text>{typeof summary === "string" ? summary : tool}</Text>
        </h1>
        <p class="facts">
          <Badge>{approval.state}</Badge>
          {effect && <Badge>{effect}</Badge>}
          {typeof preview.public === "boolean" && <Badge>{preview.public ? "public" : "private"}</Badge>}
          <span class="muted">
            <b>
              <Text>{caller}</Text>
            </b>{" "}
            called{" "}
            <code>
              <Text>{tool}</Text>
            </code>{" "}
            on{" "}
            <b>
              <Text>{typeof repository === "string" ? repository : server}</Text>
            </b>{" "}
            <Ago time={approval.created_at} />
          </span>
        </p>
      </header>
      <Status approval={approval} />
      {(Array.isArray(warnings) ? warnings.map(String) : []).map((warning) => (
        <p key={warning} class="diagnostic">
          <Badge>warning</Badge> <Text>{warning}</Text>
        </p>
      ))}
      {typeof diff === "string" && <Diff text={diff} />}
      <Section title="Before" value={before} />
      <Section title="After" value={after} />
      <Section title="Arguments" value={approval.arguments} />
      <Section title="Target, as it was when asked" value={target} />
      <Section title="Also touches" value={related} />
      <Section title="Runs only while these hold" value={approval.pins} />
      <Decision approval={approval} onChange={onChange} />
    </article>
  );
}

function Section({ title, value }: { title: string; value: unknown }): JSX.Element | null {
  if (Object.keys(value ?? {}).length === 0) return null;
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
        {text
          .replace(/\n$/, "")
          .split("\n")
          .map((line, index) => (
            <div key={index} class={MARKS[line.charAt(0)]}>
              <Text>{line}</Text>
            </div>
          ))}
      </div>
    </section>
  );
}
