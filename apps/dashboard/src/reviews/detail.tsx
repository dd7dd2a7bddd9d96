import type { Review } from "@hubward/proxy/dashboard";
import type { ReportedApproval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApi } from "../api.ts";
import { Ago, Badge, Empty, Text } from "../parts.tsx";
import { Contents, Notes } from "../sets/contents.tsx";
import { LeftAsItIs, Steps } from "../sets/steps.tsx";
import { Decision } from "./decision.tsx";
import { Status } from "./status.tsx";
import { useStriking } from "./striking.ts";

interface Props {
  id: string;
  /** As the queue has it. A call that was queued a moment ago is not there yet. */
  listed: Review | undefined;
  onChange: () => void;
}

export function Detail({ id, listed, onChange }: Props): JSX.Element | null {
  // An expiry changes its state without a new revision, and an outcome does the reverse.
  const version = `${listed?.state} ${listed?.revision}`;
  const { data: approval, error, status } = useApi<ReportedApproval>(`approvals/${encodeURIComponent(id)}`, version);
  if (!approval) {
    if (!error) return null;
    return (
      <Empty title={status === 404 ? "No such call" : "This call did not load"}>
        <Text>{error}</Text>
      </Empty>
    );
  }
  return <Call approval={approval} onChange={onChange} />;
}

function Call({ approval, onChange }: { approval: ReportedApproval; onChange: () => void }): JSX.Element {
  const { tool, caller, server, effect, place, preview = {}, steps } = approval;
  const summary = (steps && approval.arguments.title) ?? preview.summary;
  const sheet = useStriking(approval);
  // The page renders every second, and a long diff must not.
  const contents = useMemo(
    () =>
      approval.steps ? (
        <>
          <LeftAsItIs entries={approval.not_undone} />
          <Steps steps={approval.steps} {...sheet} />
        </>
      ) : (
        <LoneCall approval={approval} />
      ),
    [approval, sheet],
  );

  return (
    <article class="card detail">
      <header>
        <h1>
          <Text>{typeof summary === "string" ? summary : tool}</Text>
        </h1>
        <p class="facts">
          <Badge>{approval.result}</Badge>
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
              <Text>{place || server}</Text>
            </b>{" "}
            <Ago time={approval.created_at} />
          </span>
        </p>
      </header>
      <Status approval={approval} />
      {contents}
      <Decision approval={approval} {...sheet} onChange={onChange} />
    </article>
  );
}

function LoneCall({ approval: { preview = {}, arguments: args, pins } }: { approval: ReportedApproval }): JSX.Element {
  return (
    <>
      <Notes preview={preview} />
      <Contents preview={preview} args={args} pins={pins} />
    </>
  );
}
