import type { ReportedApproval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { Ago, Link, Text, toneOf } from "../parts.tsx";

/** Why a call waits, or what became of it and who decided. */
export function Status({ approval }: { approval: ReportedApproval }): JSX.Element {
  const { state, result, explanation, link, rule, review, expires_at } = approval;
  return (
    <p class={`notice ${toneOf(result)}`} role="status">
      <span>
        <Text>{explanation}</Text> {link && <Link to={link} />}
        {state === "pending" && (
          <>
            {rule && (
              <>
                Rule:{" "}
                <b>
                  <Text>{rule}</Text>
                </b>
                .{" "}
              </>
            )}
            Expires <Ago time={expires_at} />.
          </>
        )}
      </span>
      {state === "spent" && approval.effect !== "read" && (
        <span class="links">
          <a href={`#changes/${approval.change_set ?? approval.id}`}>See it in Changes</a>
        </span>
      )}
      {review && <Text>{`Reviewed by ${review.reviewer}${review.reason ? `: ${review.reason}` : "."}`}</Text>}
    </p>
  );
}
