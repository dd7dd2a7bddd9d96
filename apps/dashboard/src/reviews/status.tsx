import type { Approval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { Ago, Text } from "../parts.tsx";

const STATE_TEXT: Record<Exclude<Approval["state"], "pending">, string> = {
  approved: "It runs, once, when the agent asks again.",
  denied: "It will not run.",
  spent: "It has been sent to the server.",
  expired: "It expired without being sent.",
  withdrawn: "What it rested on has changed, so it was not sent.",
};

/** Why a call waits, or what became of it and who decided. */
export function Status({ approval: { state, reason, rule, review, expires_at } }: { approval: Approval }): JSX.Element {
  return (
    <p class={state === "pending" ? "notice warn" : "notice"} role="status">
      {state === "pending" ? (
        <span>
          <Text>{reason}</Text> Rule:{" "}
          <b>
            <Text>{rule}</Text>
          </b>
          . Expires <Ago time={expires_at} />.
        </span>
      ) : (
        <span>
          {STATE_TEXT[state]}{" "}
          {review && <Text>{`Reviewed by ${review.reviewer}${review.reason ? `: ${review.reason}` : "."}`}</Text>}
        </span>
      )}
    </p>
  );
}
