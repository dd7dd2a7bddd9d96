import type { ReportedApproval } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { Ago, Badge, Link, toneOf } from "../parts.tsx";
import { Sentence, Text } from "../text.tsx";

/** What the flow rule says was read. */
const SOURCES = /(?<=private content \()(.*?)(?=\), and )/s;

/** Why a call waits and for whom, or what became of it and who decided. */
export function Status({ approval }: { approval: ReportedApproval }): JSX.Element {
  const { state, result, reason, explanation, link, rule, review, expires_at, could_leak } = approval;
  if (state !== "pending") {
    return (
      <>
        <p class={`notice ${toneOf(result)}`} role="status">
          <span>
            <Text>{explanation}</Text> <Link to={link} />
          </span>
          {review && <Text>{`Reviewed by ${review.reviewer}${review.reason ? `: ${review.reason}` : "."}`}</Text>}
          {state === "spent" && approval.effect !== "read" && (
            <span class="links">
              <a href={`#/changes/${approval.change_set ?? approval.id}`}>See it in Changes</a>
            </span>
          )}
        </p>
        {could_leak && state === "approved" && <Leak reason={reason} />}
      </>
    );
  }
  return (
    <>
      {could_leak && <Leak reason={reason} />}
      <p class="notice why" role="status">
        <span>
          {!could_leak && <Sentence>{reason}</Sentence>} <Text>{rule && `Rule: ${rule}.`}</Text> Expires{" "}
          <Ago time={expires_at} />.
        </span>
      </p>
      <Approvals {...approval.approvals} />
    </>
  );
}

function Leak({ reason }: { reason: string }): JSX.Element {
  return (
    <div class="notice bad leak" role="group" aria-label="Could leak">
      <strong>This could leak. Read all that it would send.</strong>
      <span>
        {reason.split(SOURCES).map((part, index) =>
          index % 2 === 0 ? (
            <Sentence>{part}</Sentence>
          ) : (
            <strong>
              <Sentence>{part}</Sentence>
            </strong>
          ),
        )}
      </span>
    </div>
  );
}

function Approvals({ needed, given, awaiting }: ReportedApproval["approvals"]): JSX.Element | null {
  if (awaiting === undefined) return null;
  return (
    <div class="note" role="group" aria-label="Approvals">
      <Badge>{`${given.length} of ${needed}`}</Badge>{" "}
      {given.map(({ by, at }) => (
        <span key={by}>
          <b>
            <Text>{by}</Text>
          </b>{" "}
          approved <Ago time={at} />.{" "}
        </span>
      ))}
      <Text>{`It needs ${awaiting}.`}</Text>
    </div>
  );
}
