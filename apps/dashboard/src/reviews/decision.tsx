import type { ViewedApproval } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type ApiError, request, toApiError } from "../api.ts";
import { DecidingButton } from "../deciding.tsx";
import { useSettled } from "../hooks.ts";
import { isSubmit, useKeys } from "../keys.ts";
import { useSession } from "../session/index.ts";
import type { Sheet } from "../sets/step.ts";
import { plural, Sentence, Text } from "../text.tsx";

const HUBWARD_KEY = /hubward_(?:caller|reviewer|operator)_\S+_[\da-f]{8}/;

type Verdict = "approved" | "denied";

/** The next call that waits for this reviewer, and how many do. */
export interface Onward {
  id: string | undefined;
  count: number;
}

interface Props extends Pick<Sheet, "leftOut" | "striking"> {
  approval: ViewedApproval;
  onward: Onward;
  onChange: () => void;
}

export function Decision({ approval, leftOut, striking, onward, onChange }: Props): JSX.Element | null {
  const { id, state, steps, may, approvals, left_out } = approval;
  const { name } = useSession();
  const struck = [...(striking?.all ?? [])];
  const [kept, dependants] = [(steps?.length ?? 1) - leftOut.size, leftOut.size - struck.length];
  // The form outlives someone else's decision, so that a sentence in progress keeps its field.
  const wasOpen = useRef(false);
  wasOpen.current ||= state === "pending" || state === "approved";
  // All that a decision, anyone's, can change.
  const stage = JSON.stringify([state, approvals.given, left_out]);
  const [reason, setReason] = useState("");
  const [problem, setProblem] = useState<{ error: ApiError; stage: string }>();
  const [decidedAt, setDecidedAt] = useState<string>();
  const approve = useRef<HTMLButtonElement>(null);
  const why = useRef<HTMLInputElement>(null);
  useKeys({ focus: { a: () => approve.current?.focus(), d: () => why.current?.focus() } });

  const holdsKey = HUBWARD_KEY.test(reason);
  const isReady = useSettled(stage) && decidedAt !== stage && !holdsKey;
  const allowed = {
    approved: isReady && may.approve.allowed && (!striking || kept > 0),
    denied: isReady && may.deny.allowed,
  };

  async function decide(verdict: Verdict): Promise<void> {
    if (!allowed[verdict]) return;
    setDecidedAt(stage);
    setProblem(undefined);
    try {
      await request(`approvals/${id}`, { body: { verdict, reason, struck } });
      setReason("");
      why.current?.blur();
    } catch (error) {
      setDecidedAt(undefined);
      setProblem({ error: toApiError(error), stage });
    }
    onChange();
  }

  if (!wasOpen.current) return null;
  const hasVoted = approvals.given.some(({ by }) => by === name);
  // Once the call has moved on, what became of it says more than the refusal.
  const refusal = problem?.stage === stage ? `That did not go through. ${problem.error.message}` : undefined;
  const alert = holdsKey ? "The reason holds a key, which the agent and the log would get. Take it out." : refusal;
  return (
    <footer>
      {state !== "pending" || hasVoted ? (
        <Decided approval={approval} onward={onward} />
      ) : (
        !may.approve.allowed && (
          <p class="notice">
            <Sentence>{may.approve.reason}</Sentence>
          </p>
        )
      )}
      {alert && (
        <p class="notice bad" role="alert">
          <Sentence>{alert}</Sentence>
        </p>
      )}
      {state === "pending" && leftOut.size > 0 && (
        <p class="notice">
          {plural(leftOut.size, "step is", "steps are")} struck out
          {dependants > 0 && `, counting ${dependants} that cannot run without the rest`}.{" "}
          {kept > 0 ? "The agent will be told." : "That leaves none, so deny the set."}
        </p>
      )}
      <input
        ref={why}
        aria-label="Reason"
        aria-description="Control+Enter denies"
        aria-keyshortcuts="d"
        autocomplete="off"
        placeholder="A reason for the agent (optional)"
        value={reason}
        onInput={({ currentTarget }) => setReason(currentTarget.value)}
        onKeyDown={(event) => void (isSubmit(event) && decide("denied"))}
      />
      <DecidingButton kind="deny" isAllowed={allowed.denied} onPress={() => void decide("denied")}>
        {state === "approved" ? "Take back" : "Deny"}
      </DecidingButton>
      <DecidingButton
        kind="approve"
        buttonRef={approve}
        isAllowed={allowed.approved}
        onPress={() => void decide("approved")}
      >
        {steps ? `Approve ${leftOut.size > 0 ? `${kept} of ` : ""}${plural(steps.length, "step")}` : "Approve"}
      </DecidingButton>
    </footer>
  );
}

function Decided({ approval: { state, review }, onward }: Pick<Props, "approval" | "onward">): JSX.Element {
  const ending = review && (state === "approved" || state === "denied") && `${review.reviewer} ${state} this call.`;
  const standing = state === "pending" ? "You have approved this call." : "This call no longer waits for a decision.";
  return (
    <p class="notice decided">
      <Text>{ending || standing}</Text>
      {onward.id ? (
        <a class="link" href={`#/reviews/${onward.id}`} onClick={(event) => event.detail > 1 && event.preventDefault()}>
          Next ({onward.count} waiting)
        </a>
      ) : (
        <span class="muted">Nothing else is waiting.</span>
      )}
    </p>
  );
}
