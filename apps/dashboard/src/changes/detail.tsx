import type { UndoPreview } from "@hubward/proxy/dashboard";
import type { Change } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useApi } from "../api.ts";
import { Ago, toneOf } from "../parts.tsx";
import { SetHeading } from "../sets/heading.tsx";
import { STANDINGS } from "../sets/standing.ts";
import { statusOf } from "../sets/step.ts";
import { LeftAsItIs, Steps } from "../sets/steps.tsx";
import { Where } from "../sets/where.tsx";
import { Awaited, Outdated } from "../states.tsx";
import { plural, Text } from "../text.tsx";
import { Undo } from "./undo.tsx";

const CONSENTS: Record<NonNullable<Change["decision"]>["source"], string> = {
  queue: "Approved",
  elicitation: "Confirmed by the person who was asked",
  proxy: "Agreed to at a proxy",
  confirm: "Hubward asked nobody: the agent said that its user had agreed",
  allowance: "Nobody was asked: the user had allowed such writes for an hour",
  settings: "Nobody was asked: the settings allow it",
};

export function Detail({ id, version }: { id: string; version: unknown }): JSX.Element {
  const fetched = useApi<Change>(`changes/${encodeURIComponent(id)}`, version);
  const { data: change } = fetched;
  const [preview, setPreview] = useState<UndoPreview>();
  useLayoutEffect(() => scrollTo(0, 0), [preview]);
  // The page renders every second, and 500 steps must not.
  const contents = useMemo(
    () => change && (preview ? <Proposed preview={preview} of={change} /> : <Done change={change} />),
    [change, preview],
  );
  if (!change) return <Awaited what="the change set" missing="No such change set" of={fetched} isPage />;
  return (
    <article class="card detail">
      <Outdated of={fetched} />
      {contents}
      {(change.can_undo || findStanding(change).some(({ irreversible }) => !irreversible)) && (
        <Undo id={change.id} preview={preview} onPreview={setPreview} />
      )}
    </article>
  );
}

function Done({ change }: { change: Change }): JSX.Element {
  const { id, summary, state, caller, repository, server, time, steps, undoes, approval, reason } = change;
  const [word, explanation] = STANDINGS[state];
  const { length: standing } = findStanding(change);
  const rest = standing > 0 && `${plural(standing, "of its writes was", "of its writes were")} not undone.`;
  const undos = [...new Set(steps.flatMap(({ undone_by }) => undone_by ?? []))];
  return (
    <>
      <SetHeading title={summary} id={id} badges={[word]}>
        by{" "}
        <b>
          <Text>{caller}</Text>
        </b>{" "}
        on <Where server={server} repository={repository} /> <Ago time={time} />
      </SetHeading>
      <p class={`notice ${toneOf(word)}`} role="status">
        <Text>{[consentOf(change), explanation, reason, rest].filter(Boolean).join(" ")}</Text>
        <span class="links">
          {approval && <a href={`#/reviews/${approval}`}>{state === "proposed" ? "Review it" : "The review"}</a>}
          {undoes && <a href={`#/changes/${undoes}`}>What it undoes</a>}
          {undos.map((undo) => (
            <a key={undo} href={`#/changes/${undo}`}>
              Undone by {undo}
            </a>
          ))}
        </span>
      </p>
      <LeftAsItIs entries={change.not_undone} />
      <Steps steps={steps} />
    </>
  );
}

/** The writes that an undo has left as they are. What kept it from one may have passed since. */
function findStanding({ state, steps }: Change): Change["steps"] {
  return state === "undone" ? steps.filter((step) => statusOf(step) === "done") : [];
}

function consentOf({ state, decision, keeper }: Change): string | undefined {
  if (!decision) return undefined;
  const { source, by, reason } = decision;
  // A server with a store of its own may have asked.
  if (source === "settings" && keeper === "proxy")
    return "The policy allowed it, and this store has no record that anyone was asked.";
  const verdict = state === "denied" ? (source === "queue" ? "Denied" : "Not confirmed") : CONSENTS[source];
  return `${verdict}${source === "queue" ? ` by ${by}` : ""}${reason ? `: ${reason}` : "."}`;
}

function Proposed({ preview, of: change }: { preview: UndoPreview; of: Change }): JSX.Element {
  const steps = preview.steps.map((step) => ({ ...step, status: undefined }));
  return (
    <>
      <SetHeading title={`Undo “${change.summary}”?`} />
      <p class="notice warn" role="status">
        {steps.length > 0
          ? "Nothing has been undone yet. Confirming makes these writes, and logs them under your name."
          : "Nothing of it can be undone now."}
      </p>
      <LeftAsItIs entries={preview.not_undone} among={change.steps} />
      {steps.length > 0 && <Steps steps={steps} />}
    </>
  );
}
