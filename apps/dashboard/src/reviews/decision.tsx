import type { Approval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf, request, useApi } from "../api.ts";
import { useKeys } from "../hooks.ts";

const KEY = "reviewer-key";

export function Decision({
  approval: { id, state },
  onChange,
}: {
  approval: Approval;
  onChange: () => void;
}): JSX.Element {
  const [reason, setReason] = useState("");
  const [key, setKey] = useState(sessionStorage.getItem(KEY) ?? "");
  const [problem, setProblem] = useState<string>();
  const needsKey = useApi("reviewer", problem).error !== undefined;
  const approve = useRef<HTMLButtonElement>(null);
  const why = useRef<HTMLInputElement>(null);
  // A shortcut only moves the focus. Deciding takes Enter as well, so no stray key can do it.
  useKeys({ a: () => approve.current?.focus(), d: () => why.current?.focus() });

  async function decide(verdict: "approved" | "denied"): Promise<void> {
    try {
      await request(`approvals/${id}`, { body: { verdict, reason }, key: needsKey ? key.trim() : undefined });
      sessionStorage.setItem(KEY, key);
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
    onChange();
  }

  return (
    <footer>
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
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
        placeholder="A reason for the agent. Enter denies."
        value={reason}
        onInput={({ currentTarget }) => setReason(currentTarget.value)}
        onKeyDown={({ key: pressed, isComposing }) => void (pressed === "Enter" && !isComposing && decide("denied"))}
      />
      <button class="deny" aria-keyshortcuts="d" onClick={() => void decide("denied")}>
        Deny
      </button>
      <button
        ref={approve}
        class="approve"
        aria-keyshortcuts="a"
        disabled={state !== "pending"}
        onClick={() => void decide("approved")}
      >
        Approve
      </button>
    </footer>
  );
}
