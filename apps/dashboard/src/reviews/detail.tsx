import type { Approval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApi } from "../api.ts";
import { Ago, Badge, Empty, Text } from "../parts.tsx";
import { Contents } from "./contents.tsx";
import { Decision } from "./decision.tsx";
import { Status } from "./status.tsx";

interface Props {
  id: string;
  /** As the queue has it. A call that was queued a moment ago is not there yet. */
  state: Approval["state"] | undefined;
  onChange: () => void;
}

export function Detail({ id, state, onChange }: Props): JSX.Element | null {
  const { data: approval, error, status } = useApi<Approval>(`approvals/${encodeURIComponent(id)}`, state);
  // The page renders every second, and a long diff must not.
  const contents = useMemo(() => approval && <Contents approval={approval} />, [approval]);
  if (!approval) {
    if (!error) return null;
    return (
      <Empty title={status === 404 ? "No such call" : "This call did not load"}>
        <Text>{error}</Text>
      </Empty>
    );
  }
  const { tool, caller, server, effect, preview = {} } = approval;
  const { summary, repository } = preview;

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
      {contents}
      <Decision approval={approval} onChange={onChange} />
    </article>
  );
}
