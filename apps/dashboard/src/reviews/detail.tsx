import type { Review, ViewedApproval } from "@hubward/proxy/dashboard";
import type { PullCode } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApi } from "../api.ts";
import { Ago } from "../parts.tsx";
import { useSession } from "../session/index.ts";
import { Contents, membersOf, Notes } from "../sets/contents.tsx";
import { SetHeading } from "../sets/heading.tsx";
import type { Sheet } from "../sets/step.ts";
import { LeftAsItIs, Steps } from "../sets/steps.tsx";
import { Where } from "../sets/where.tsx";
import { Awaited, Outdated } from "../states.tsx";
import { Text } from "../text.tsx";
import { Decision, type Onward } from "./decision.tsx";
import { Status } from "./status.tsx";
import { useStriking } from "./striking.ts";

interface Props {
  id: string;
  /** As the queue has it. A call that was queued a moment ago is not there yet. */
  listed: Review | undefined;
  onward: Onward;
  onChange: () => void;
}

export function Detail({ id, listed, ...rest }: Props): JSX.Element {
  const { name, may } = useSession();
  // An expiry changes its state without a new revision, and an outcome does the reverse.
  const version = [listed?.state, listed?.revision, name, may].join();
  const fetched = useApi<ViewedApproval>(`approvals/${encodeURIComponent(id)}`, version);
  if (!fetched.data) return <Awaited what="the call" missing="No such call" of={fetched} isPage />;
  return (
    <>
      <Outdated of={fetched} />
      <Call approval={fetched.data} {...rest} />
    </>
  );
}

function Call({ approval, ...rest }: { approval: ViewedApproval } & Pick<Props, "onward" | "onChange">): JSX.Element {
  const { id, result, tool, caller, server, effect, place, preview = {}, steps } = approval;
  const summary = (steps && approval.arguments.title) ?? preview.summary;
  const visibility = typeof preview.public === "boolean" && (preview.public ? "public" : "private");
  const repository = typeof preview.repository === "string" ? preview.repository : approval.repository;
  const sheet = useStriking(approval);
  // The page renders every second, and a long diff must not.
  const contents = useMemo(() => <Change approval={approval} {...sheet} />, [approval, sheet]);

  return (
    <article class="card detail">
      <SetHeading title={typeof summary === "string" ? summary : tool} id={id} badges={[result, effect, visibility]}>
        <b>
          <Text>{caller}</Text>
        </b>{" "}
        called{" "}
        <code>
          <Text>{tool}</Text>
        </code>{" "}
        on <Where server={server} repository={repository} place={place} url={membersOf(preview.target).html_url} />{" "}
        <Ago time={approval.created_at} />
      </SetHeading>
      <Status approval={approval} />
      {contents}
      <Decision approval={approval} {...sheet} {...rest} />
    </article>
  );
}

function Change({
  approval,
  ...sheet
}: { approval: ViewedApproval } & Pick<Sheet, "leftOut" | "striking">): JSX.Element {
  const { preview = {}, arguments: args, pins, steps, not_undone } = approval;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a Hubward server has put them there
  const { code, code_by_step } = preview as { code?: PullCode; code_by_step?: Sheet["code"] };
  return steps ? (
    <>
      <LeftAsItIs entries={not_undone} />
      <Steps steps={steps} code={code_by_step} {...sheet} />
    </>
  ) : (
    <>
      <Notes preview={{ ...preview, undo_leaves: undefined }} />
      <Contents preview={preview} args={args} pins={pins} code={code} isRawOpen={approval.could_leak} />
      <Notes preview={{ undo_leaves: preview.undo_leaves }} />
    </>
  );
}
