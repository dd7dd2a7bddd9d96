import type { Approval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../api.ts";
import { DecidingButton, useReviewer } from "../deciding.tsx";
import { useSettled } from "../hooks.ts";
import { isSubmit, useKeys } from "../keys.ts";
import { Text } from "../parts.tsx";
import { plural, type Sheet } from "../sets/step.ts";

const HUBWARD_KEY = /hubward_(?:caller|reviewer)_\S+_[\da-f]{8}/;

type Verdict = "approved" | "denied";

interface Props extends Pick<Sheet, "leftOut" | "striking"> {
  approval: Approval;
  onChange: () => void;
}

export function Decision({ approval, leftOut, striking, onChange }: Props): JSX.Element | null {
  const { id, state, review, steps } = approval;
  const struck = [...(striking?.struck ?? [])];
  const [kept, dependants] = [(steps?.length ?? 1) - leftOut.size, leftOut.size - struck.length];
  const isOpen = state === "pending" || state === "approved";
  // The form outlives someone else's decision, so that a sentence in progress keeps its field.
  const [wasOpen] = useState(isOpen);
  const [reason, setReason] = useState("");
  const [problem, setProblem] = useState<string>();
  const [decidedFrom, setDecidedFrom] = useState<Approval["state"]>();
  const { keyField, post } = useReviewer(problem);
  const approve = useRef<HTMLButtonElement>(null);
  const why = useRef<HTMLInputElement>(null);
  useKeys({ focus: { a: () => approve.current?.focus(), d: () => why.current?.focus() } });

  const holdsKey = HUBWARD_KEY.test(reason);
  const isReady = useSettled(state) && decidedFrom !== state && !holdsKey;
  const allowed = { approved: isReady && state === "pending" && (!striking || kept > 0), denied: isReady && isOpen };

  async function decide(verdict: Verdict): Promise<void> {
    if (!allowed[verdict]) return;
    setDecidedFrom(state);
    try {
      await post(`approvals/${id}`, { verdict, reason, struck });
      setProblem(undefined);
      setReason("");
      why.current?.blur();
    } catch (error) {
      setDecidedFrom(undefined);
      setProblem(messageOf(error));
    }
    onChange();
  }

  if (!wasOpen) return null;
  const alert = holdsKey ? "The reason holds a key, which the agent and the log would get. Take it out." : problem;
  return (
    <footer>
      {state !== "pending" && (
        <p class="notice">
          <Text>
            {review && (state === "approved" || state === "denied")
              ? `${review.reviewer} ${state} this call.`
              : "This call no longer waits for a decision."}
          </Text>
        </p>
      )}
      {alert && (
        <p class="notice bad" role="alert">
          {alert}
        </p>
      )}
      {state === "pending" && leftOut.size > 0 && (
        <p class="notice">
          {plural(leftOut.size, "step is", "steps are")} struck out
          {dependants > 0 && `, counting ${dependants} that cannot run without the rest`}.{" "}
          {kept > 0 ? "The agent will be told." : "That leaves none, so deny the set."}
        </p>
      )}
      {keyField}
      <input
        ref={why}
        aria-label="Reason"
        aria-keyshortcuts="d"
        autocomplete="off"
        placeholder="A reason for the agent. Ctrl+Enter denies."
        value={reason}
        onInput={({ currentTarget }) => setReason(currentTarget.value)}
        onKeyDown={(event) => void (isSubmit(event) && decide("denied"))}
      />
      <DecidingButton kind="deny" isAllowed={allowed.denied} onPress={() => void decide("denied")}>
        Deny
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
