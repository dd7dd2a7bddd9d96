import type { PullCode } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { Diff } from "../diff/diff.tsx";
import { Badge, Link, toneOf } from "../parts.tsx";
import { plural, Text } from "../text.tsx";

type Checks = NonNullable<PullCode["checks"]>;

const VERDICTS: Record<Checks["state"], string> = {
  success: "All checks have passed",
  failure: "Some checks have failed",
  pending: "Some checks have not finished",
  none: "No checks have run",
  unknown: "Not all checks could be read",
};
const ORDER = ["failure", "pending", "success", "skipped"];

/** The checks and the diff of the pull request that a write merges or approves. */
export function PullRequestCode({ code: { diff, checks }, url }: { code: PullCode; url: unknown }): JSX.Element {
  return (
    <>
      <CheckList {...(checks ?? { state: "unknown", results: [] })} />
      {diff === undefined ? (
        <p class="notice warn boxed">
          <span>
            Its diff is too long to keep here, or GitHub would not give it.{" "}
            <Link to={typeof url === "string" && `${url}/files`}>Read it on GitHub</Link>.
          </span>
        </p>
      ) : (
        diff !== "" && <Diff text={diff} />
      )}
    </>
  );
}

export function CheckList({ state, results }: Checks): JSX.Element {
  const sorted = results.toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
  return (
    <details class="checks" open={state !== "success" && results.length > 0}>
      <summary>
        <b class={toneOf(state)}>{VERDICTS[state]}</b>
        <span class="muted">{plural(results.length, "check")}, when the agent asked</span>
      </summary>
      {sorted.map(({ name, state: own, url }, index) => (
        <p key={index} class="spread">
          <Link to={url}>
            <Text>{name}</Text>
          </Link>
          <Badge>{own}</Badge>
        </p>
      ))}
    </details>
  );
}
