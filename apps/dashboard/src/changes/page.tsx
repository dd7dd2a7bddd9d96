import type { ChangeSummary } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "../api.ts";
import { useKeys } from "../keys.ts";
import { Ago, Badge } from "../parts.tsx";
import { currentId, go, withQuery } from "../routes.ts";
import { STANDINGS } from "../sets/standing.ts";
import { ListRow, Split } from "../split.tsx";
import { Awaited, Empty } from "../states.tsx";
import { plural, Text } from "../text.tsx";
import { Detail } from "./detail.tsx";

const PAGE_ROWS = 25;
const EVERY_MS = 2000;

export function ChangesPage({ id, lines }: { id: string | undefined; lines: number }): JSX.Element {
  // The last id of each page before this one.
  const [passed, setPassed] = useState<string[]>([]);
  const path = withQuery("changes", { limit: `${PAGE_ROWS}`, before: passed.at(-1) });
  const fetched = useApi<ChangeSummary[]>(path, id, EVERY_MS);
  const { data: rows } = fetched;
  function step(by: number): void {
    const to = rows?.[rows.findIndex((row) => row.id === currentId()) + by];
    if (to) go(`/changes/${to.id}`, { replace: true });
  }
  useKeys({ go: { j: () => step(1), k: () => step(-1) } });

  if (!rows || (fetched.isStale && fetched.error)) return <Awaited what="the changes" of={fetched} isPage />;
  const listed = rows.find((row) => row.id === id);
  const last = rows[PAGE_ROWS - 1];
  const list = (rows.length > 0 || passed.length > 0) && (
    <>
      <nav aria-label="Changes" class="card">
        {rows.map((row, index) => (
          <ListRow key={row.id} to={`/changes/${row.id}`} position={index} isOpen={row.id === id}>
            <Row {...row} />
          </ListRow>
        ))}
      </nav>
      <div class="spread">
        {passed.length > 0 && <button onClick={() => setPassed(passed.slice(0, -1))}>Newer</button>}
        {last && <button onClick={() => setPassed([...passed, last.id])}>Older</button>}
      </div>
    </>
  );
  return (
    <Split title="Changes" path="/changes" id={id} first={rows[0]?.id} list={list}>
      {id ? (
        <Detail key={id} id={id} version={listed ? JSON.stringify(listed) : lines} />
      ) : (
        !list && (
          <Empty title="Nothing has been written yet">
            What agents write through this store appears here, with who agreed to it and a way back.
          </Empty>
        )
      )}
    </Split>
  );
}

function Row({ summary, state, caller, repository, counts, time }: ChangeSummary): JSX.Element {
  const steps = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return (
    <>
      <span class="spread">
        <b class="clipped">
          <Text>{summary}</Text>
        </b>
        <Badge>{STANDINGS[state][0]}</Badge>
      </span>
      <small class="muted clipped">
        <Text>{[caller, repository, steps > 1 && plural(steps, "step")].filter(Boolean).join(" · ")}</Text> ·{" "}
        <Ago time={time} />
      </small>
    </>
  );
}
