import type { Mark } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request, toApiError, useApi } from "../api.ts";
import { DecidingButton } from "../deciding.tsx";
import { useSettled } from "../hooks.ts";
import { Ago, Badge } from "../parts.tsx";
import { withQuery } from "../routes.ts";
import { useSession } from "../session/index.ts";
import { Awaited } from "../states.tsx";
import { Sentence, Text } from "../text.tsx";

const EVERY_MS = 3000;

/** What a caller has read that could leak. Clearing it lets the next write through, so it is pressed as Approve is. */
export function Marks({ caller }: { caller: string }): JSX.Element {
  const path = withQuery("marks", { caller });
  const fetched = useApi<Mark[]>(path, undefined, EVERY_MS);
  const { may, limit } = useSession();
  const [problem, setProblem] = useState<string>();
  const { data: marks, retry } = fetched;
  const isSettled = useSettled(marks?.map(({ target }) => target).join());
  if (!marks) return <Awaited what="the marks" of={fetched} />;

  function clear(): void {
    setProblem(undefined);
    request(path, { method: "DELETE" }).then(retry, (error: unknown) => setProblem(toApiError(error).message));
  }
  const mayClear = may.includes("clear");
  return (
    <section class="card marks" aria-label="Marks">
      <header>
        <h2>Marks</h2>
        <span class="muted" role="status">
          <Text>{marks.length > 0 ? `What ${caller} has read that could leak` : `${caller} has no marks`}</Text>
        </span>
      </header>
      {marks.length > 0 && (
        <>
          <ul>
            {marks.map((mark, index) => (
              <Row key={index} {...mark} />
            ))}
          </ul>
          {problem && (
            <p class="notice bad" role="alert">
              <Sentence>{problem}</Sentence>
            </p>
          )}
          <footer>
            <span class="muted">
              <Sentence>{mayClear ? "Clear them only once its agent has begun a new conversation." : limit}</Sentence>
            </span>
            <DecidingButton kind="deny" isAllowed={mayClear && isSettled} onPress={clear}>
              Clear marks
            </DecidingButton>
          </footer>
        </>
      )}
    </section>
  );
}

function Row({ server, target, label, at, until }: Mark): JSX.Element {
  return (
    <li>
      <Badge>{label}</Badge>
      <code>
        <Text>{target}</Text>
      </code>
      <span class="muted">
        <Text>{server && `at ${server}, `}</Text>read <Ago time={new Date(at).toISOString()} />, expires{" "}
        <Ago time={new Date(until).toISOString()} />
      </span>
    </li>
  );
}
