import type { Overview } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useQuery } from "../routes.ts";
import { Awaited, Empty, Outdated } from "../states.tsx";
import { type Feed, useFeed } from "./feed.ts";
import { Filters } from "./filters.tsx";
import { LongList } from "./long-list.tsx";
import { COLUMNS, Row } from "./row.tsx";

export function ActivityPage({ lines, results }: Pick<Overview, "lines" | "results">): JSX.Element {
  const [filter] = useQuery();
  const [isPaused, setPaused] = useState(false);
  // By line number. A row that has scrolled out of sight is gone, and cannot remember.
  const [opened, setOpened] = useState<number[]>([]);
  useLayoutEffect(() => setOpened([]), [filter]);
  const feed = useFeed(filter, lines, isPaused || opened.length > 0);
  const { rows, error, isHeld, isBehind, isSearching } = feed;
  const toggle = (number: number): void =>
    setOpened(opened.includes(number) ? opened.filter((one) => one !== number) : [...opened, number]);
  function resume(): void {
    setPaused(false);
    setOpened([]);
    feed.reload();
  }

  return (
    <>
      <div class="toolbar">
        <h1>Activity</h1>
        <span class={isHeld || error ? "running" : "running live"}>
          {isHeld || error ? `Paused${isBehind ? ", and the log has grown" : ""}` : "Live"}
        </span>
        <button onClick={isHeld ? resume : () => setPaused(true)}>{isHeld ? "Resume" : "Pause"}</button>
      </div>
      <Filters results={results} />
      {isSearching && rows.length > 0 && (
        <p class="notice searching" role="status">
          Searching the log…
        </p>
      )}
      {rows.length === 0 ? (
        <NoRows feed={feed} isFiltered={Object.keys(filter).length > 0} />
      ) : (
        <>
          {!isHeld && <Outdated of={{ error, retry: feed.reload }} />}
          <div class="card log" aria-busy={isSearching}>
            <div class="line label" aria-hidden="true">
              {COLUMNS.map((title) => (
                <span key={title}>{title}</span>
              ))}
            </div>
            <LongList of={rows} keyOf={({ number }) => number}>
              {(row) => <Row activity={row} isOpen={opened.includes(row.number)} toggle={() => toggle(row.number)} />}
            </LongList>
          </div>
          {isHeld && <Outdated of={{ error, retry: feed.loadOlder }} />}
          {feed.hasOlder && !isSearching && (
            <button class="more" onClick={feed.loadOlder}>
              {feed.isBusy && isHeld ? "Loading…" : "Show older"}
            </button>
          )}
        </>
      )}
    </>
  );
}

function NoRows({ feed, isFiltered }: { feed: Feed; isFiltered: boolean }): JSX.Element {
  const { error, isSearching, reload } = feed;
  if (isSearching || error)
    return <Awaited what="the log" of={{ error: isSearching ? undefined : error, retry: reload }} />;
  return isFiltered ? (
    <Empty title="Nothing matches">The whole log was searched.</Empty>
  ) : (
    <Empty title="No calls yet">Each call appears here as it is decided.</Empty>
  );
}
