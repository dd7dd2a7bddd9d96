import type { ChangeSummary } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useApi } from "../api.ts";
import { currentRoute } from "../hooks.ts";
import { useKeys } from "../keys.ts";
import { Ago, Badge, Empty, Text } from "../parts.tsx";
import { STANDINGS } from "../sets/standing.ts";
import { plural } from "../sets/step.ts";
import { Detail } from "./detail.tsx";

const PAGE_ROWS = 25;
const EVERY_MS = 2000;

export function ChangesPage({ id, lines }: { id: string | undefined; lines: number }): JSX.Element | null {
  // The last id of each page before this one.
  const [passed, setPassed] = useState<string[]>([]);
  const before = passed.length > 0 ? `&before=${passed.at(-1)}` : "";
  const { data: rows, error } = useApi<ChangeSummary[]>(`changes?limit=${PAGE_ROWS}${before}`, id, EVERY_MS);
  const first = id ? undefined : rows?.[0];
  useEffect(() => {
    if (!currentRoute()[1]) show(first);
  }, [first]);
  useLayoutEffect(() => scrollTo(0, 0), [id]);
  const step = (by: number): void => show(rows?.[rows.findIndex((row) => row.id === currentRoute()[1]) + by]);
  useKeys({ go: { j: () => step(1), k: () => step(-1) } });

  if (!rows) {
    return error ? (
      <Empty title="The journal could not be read">
        <Text>{error}</Text>
      </Empty>
    ) : null;
  }
  const listed = rows.find((row) => row.id === id);
  const last = rows[PAGE_ROWS - 1];
  return (
    <div class="reviews">
      {(rows.length > 0 || passed.length > 0) && (
        <aside>
          <nav aria-label="Changes" class="card">
            {rows.map((row) => (
              <Row key={row.id} change={row} isOpen={row.id === id} />
            ))}
          </nav>
          <div class="spread">
            {passed.length > 0 && <button onClick={() => setPassed(passed.slice(0, -1))}>Newer</button>}
            {last && <button onClick={() => setPassed([...passed, last.id])}>Older</button>}
          </div>
        </aside>
      )}
      {id ? (
        <Detail key={id} id={id} version={listed ? JSON.stringify(listed) : lines} />
      ) : (
        rows.length === 0 && (
          <Empty title="Nothing has been written yet">
            What agents write through this store appears here, with who agreed to it and a way back.
          </Empty>
        )
      )}
    </div>
  );
}

function Row({ change, isOpen }: { change: ChangeSummary; isOpen: boolean }): JSX.Element {
  const { id, summary, state, caller, repository, counts, time } = change;
  const steps = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return (
    <a href={`#changes/${id}`} aria-current={isOpen}>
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
    </a>
  );
}

function show(change: ChangeSummary | undefined): void {
  if (change) location.replace(`#changes/${change.id}`);
}
