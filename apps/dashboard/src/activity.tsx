import type { Overview } from "@hubward/proxy/dashboard";
import type { Activity } from "@hubward/proxy/records";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApi } from "./api.ts";
import { Choice, Search } from "./fields.tsx";
import { Badge, Empty, Link, Text, Value } from "./parts.tsx";

const [PAGE_ROWS, MAX_ROWS] = [100, 1000];

export function ActivityPage({ lines, results }: Pick<Overview, "lines" | "results">): JSX.Element {
  const [filter, setFilter] = useState({ search: "", result: "", caller: "", tool: "" });
  const [limit, setLimit] = useState(PAGE_ROWS);
  const [isPaused, setPaused] = useState(false);
  const [asOf, setAsOf] = useState(lines);
  const path = `activity?${new URLSearchParams({ ...filter, limit: `${limit}` }).toString()}`;
  const { data: rows, error, answered } = useApi<Activity[]>(path, asOf);
  const isSearching = answered?.path !== path;
  // New lines wait for the answer, or a long search of a busy log would start over for ever.
  const mayRefresh = !isPaused && !isSearching && answered.version === asOf;
  useEffect(() => {
    if (mayRefresh) setAsOf(lines);
  }, [mayRefresh, lines]);
  const calls = (rows ?? []).flatMap(({ event }) => (event.type === "change" ? [] : [event]));
  const set = (name: keyof typeof filter) => (value: string) => setFilter({ ...filter, [name]: value });

  return (
    <>
      <div class="toolbar">
        <h1>Activity</h1>
        <Search label="Search activity" value={filter.search} onChange={set("search")} />
        <Choice
          label="Result"
          among={results}
          spell={(word) => word.replaceAll("_", " ")}
          value={filter.result}
          onChange={set("result")}
        />
        <Choice
          label="Caller"
          among={calls.map(({ caller }) => caller).toSorted()}
          value={filter.caller}
          onChange={set("caller")}
        />
        <Choice
          label="Tool"
          among={calls.map(({ tool }) => tool).toSorted()}
          value={filter.tool}
          onChange={set("tool")}
        />
        <button onClick={() => setPaused(!isPaused)}>{isPaused ? "Resume" : "Pause"}</button>
      </div>
      {isSearching && (
        <p class="notice searching" role="status">
          Searching the log…
        </p>
      )}
      {error && !isSearching && (
        <Empty title="The log could not be read">
          <Text>{error}</Text>
        </Empty>
      )}
      {rows?.length === 0 && !error && !isSearching && (
        <Empty title={lines === 0 ? "No calls yet" : "Nothing matches"}>
          {lines === 0 ? "Each call appears here as it is decided." : "The whole log was searched."}
        </Empty>
      )}
      {rows && rows.length > 0 && !error && (
        <div class="card log" aria-busy={isSearching}>
          <div class="line heading" aria-hidden="true">
            {["Time", "Result", "Tool", "Target", "Caller", "Rule", "Why", "Change set"].map((title) => (
              <span key={title}>{title}</span>
            ))}
          </div>
          {rows.map((row) => (
            <Row key={row.number} {...row} />
          ))}
        </div>
      )}
      {rows?.length === limit && limit < MAX_ROWS && (
        <button class="more" onClick={() => setLimit(limit + PAGE_ROWS)}>
          Show older
        </button>
      )}
      {rows?.length === MAX_ROWS && (
        <p class="more muted">
          These are the newest {MAX_ROWS}. Narrow the search, or use <code>hubward audit --limit</code> for more.
        </p>
      )}
    </>
  );
}

function timeOrDay(date: Date): string {
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(undefined, { hourCycle: "h23" })
    : date.toLocaleDateString(undefined, { month: "short", day: "numeric" });
}

function Row(activity: Activity): JSX.Element {
  const { number, time, result, tool, place, caller, rule, code, reviewer, explanation, link } = activity;
  const [isOpen, setOpen] = useState(false);
  const { change_set: changeSet } = activity;
  const toChangeSet = changeSet && (
    <a class="link" href={`#changes/${encodeURIComponent(changeSet)}`}>
      <code>
        <Text>{changeSet}</Text>
      </code>
    </a>
  );
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="line">
        <time dateTime={time} title={new Date(time).toLocaleString()}>
          {timeOrDay(new Date(time))}
        </time>
        <span>
          <Badge>{result}</Badge>
        </span>
        <code>
          <Text>{tool}</Text>
        </code>
        <span>
          <Text>{place}</Text>
        </span>
        <span>
          <Text>{caller}</Text>
        </span>
        <span>
          <Text>{rule}</Text>
        </span>
        <span class="muted">
          {code && (
            <code class="code">
              <Text>{code}</Text>
            </code>
          )}{" "}
          <Text>{explanation}</Text> {link && <Link to={link} />} <Text>{reviewer && `Reviewed by ${reviewer}.`}</Text>
        </span>
        <span>{toChangeSet}</span>
      </summary>
      {isOpen && <Value of={{ line: number, time, ...factsOf(activity) }} />}
      {isOpen && changeSet && <p class="narrow">Change set {toChangeSet}</p>}
    </details>
  );
}

/** All that a row has cut short, and then its lines as they were logged. */
function factsOf({ result, explanation, repository, target, event, outcome }: Activity): object {
  const { type: _type, ...logged } = event;
  const { type: _outcome, decision: _decision, ...ending } = outcome ?? {};
  const facts = { result, explanation, repository, target, ...logged, outcome: outcome && ending };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined && value !== ""));
}
