import type { Approval } from "@hubward/proxy/records";
import type { JSX, Ref } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf, request, useApi } from "../api.ts";
import { useSettled } from "../hooks.ts";
import { isSubmit, useKeys } from "../keys.ts";
import { Text } from "../parts.tsx";

const STORED_KEY = "reviewer-key";
const HUBWARD_KEY = /hubward_(?:caller|reviewer)_\S+_[\da-f]{8}/;

type Verdict = "approved" | "denied";

export function Decision({ approval, onChange }: { approval: Approval; onChange: () => void }): JSX.Element | null {
  const { id, state, review } = approval;
  const isOpen = state === "pending" || state === "approved";
  // The form outlives someone else's decision, so that a sentence in progress keeps its field.
  const [wasOpen] = useState(isOpen);
  const [reason, setReason] = useState("");
  const [key, setKey] = useState(sessionStorage.getItem(STORED_KEY) ?? "");
  const [problem, setProblem] = useState<string>();
  const [decidedFrom, setDecidedFrom] = useState<Approval["state"]>();
  const needsKey = useApi("reviewer", problem).error !== undefined;
  const approve = useRef<HTMLButtonElement>(null);
  const why = useRef<HTMLInputElement>(null);
  useKeys({ focus: { a: () => approve.current?.focus(), d: () => why.current?.focus() } });

  const holdsKey = HUBWARD_KEY.test(reason);
  const isReady = useSettled(state) && decidedFrom !== state && !holdsKey;
  const allowed = { approved: isReady && state === "pending", denied: isReady && isOpen };

  async function decide(verdict: Verdict): Promise<void> {
    if (!allowed[verdict]) return;
    setDecidedFrom(state);
    try {
      await request(`approvals/${id}`, { body: { verdict, reason }, key: needsKey ? key.trim() : undefined });
      sessionStorage.setItem(STORED_KEY, key);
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
      {needsKey && (
        <input
          type="password"
          aria-label="Reviewer key"
          placeholder="Your reviewer key"
          value={key}
          onInput={({ currentTarget }) => setKey(currentTarget.value)}
        />
      )}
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
      <VerdictButton name="Deny" isAllowed={allowed.denied} onPress={() => void decide("denied")} />
      <VerdictButton
        name="Approve"
        buttonRef={approve}
        isAllowed={allowed.approved}
        onPress={() => void decide("approved")}
      />
    </footer>
  );
}

interface ButtonProps {
  name: string;
  isAllowed: boolean;
  onPress: () => void;
  buttonRef?: Ref<HTMLButtonElement>;
}

/** Takes a single click or Ctrl+Enter. Space and Enter, which press other buttons, are part of any text. */
function VerdictButton({ name, isAllowed, onPress, buttonRef }: ButtonProps): JSX.Element {
  return (
    <button
      ref={buttonRef}
      class={name.toLowerCase()}
      aria-disabled={!isAllowed}
      aria-description="Press Control+Enter"
      onClick={({ detail: clicks }) => clicks <= 1 && onPress()}
      onKeyDown={(event) => {
        ignoreText(event);
        if (isSubmit(event)) onPress();
      }}
      onKeyUp={ignoreText}
    >
      {name}
    </button>
  );
}

function ignoreText(event: KeyboardEvent): void {
  if (event.key === " " || event.key === "Enter") event.preventDefault();
}
