import type { Abilities, Ability, ServerAbilities } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useApi } from "../api.ts";
import { Choice, Name, Search, useFields } from "../fields.tsx";
import { Badge } from "../parts.tsx";
import { type Query, useQuery, withQuery } from "../routes.ts";
import { Awaited, NoProxy } from "../states.tsx";
import { plural, Sentence, Text } from "../text.tsx";
import { Marks } from "./marks.tsx";

const EVERY_MS = 3000;
/** In the order of the page. */
const OUTCOMES: Record<Ability["outcome"], [words: string, tone: string]> = {
  review_required: ["reviewed", "warn"],
  allow: ["allowed", "good"],
  refused: ["always refused", "bad"],
  block: ["blocked", "bad"],
  held: ["held", "warn"],
  dashboard_only: ["dashboard only", "info"],
  hidden: ["hidden", ""],
};
const ORDER = Object.keys(OUTCOMES);
const FLOWS: Record<ServerAbilities["flow"], string> = {
  review_required: "After a private read, a call that could carry it out needs a person, whatever its rule says.",
  block: "After a private read, a call that could carry it out is blocked, whatever its rule says.",
  allow: "Nothing holds back a call that could carry private content out.",
};

export function ToolsPage(): JSX.Element {
  const [query] = useQuery();
  const [caller, groups] = [query.caller?.trim(), query.groups];
  const fetched = useApi<Abilities>(withQuery("abilities", { caller, groups }), undefined, EVERY_MS);
  const { data, isStale, error } = fetched;
  const field = useFields();
  const spell = (outcome: string): string =>
    Object.entries(OUTCOMES).find(([one]) => one === outcome)?.[1][0] ?? outcome;
  return (
    <>
      <div class="toolbar">
        <h1>Tools</h1>
      </div>
      <div class="filters" role="search">
        <div class="words">
          <Search label="Search tools" {...field("search")} />
        </div>
        <div class="choices">
          <Name label="Caller" among={data?.callers} placeholder="Anyone" {...field("caller")} />
          <Name label="Groups" placeholder="Comma-separated" {...field("groups")} />
          <Choice label="Server" among={data?.servers.map(({ server }) => server)} {...field("server")} />
          <Choice label="Calls" among={ORDER} spell={spell} {...field("outcome")} />
        </div>
      </div>
      {!data || (isStale && error) ? (
        <Awaited what="the tools" of={fetched} />
      ) : (
        <div class="stack" aria-busy={isStale}>
          {caller && <Marks key={caller} caller={caller} />}
          {data.servers.length === 0 && <NoProxy />}
          {data.servers
            .filter(({ server }) => server === (query.server ?? server))
            .map((server, index) => (
              <Server key={index} of={server} who={data.who} query={query} />
            ))}
        </div>
      )}
    </>
  );
}

function Server({ of, who, query }: { of: ServerAbilities; who: string; query: Query }): JSX.Element {
  const { server, mode, flow, abilities } = of;
  const search = query.search?.trim().toLowerCase() ?? "";
  const matching = abilities
    .filter(({ outcome }) => outcome === (query.outcome ?? outcome))
    .filter(({ name, methods, rule, limits }) =>
      [name, methods, rule, ...limits.map(({ text }) => text)].join(" ").toLowerCase().includes(search),
    )
    .toSorted((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome));
  const folded = search || query.outcome ? [] : matching.filter(({ outcome }) => outcome === "hidden");
  const shown = matching.filter((one) => !folded.includes(one));
  const usable = abilities.filter(({ outcome }) => outcome === "allow" || outcome === "review_required");
  return (
    <section class="card">
      <header>
        <h2>
          <Text>{server}</Text>
        </h2>
        <span class="muted">
          <Text>{`${who} can use ${countNames(usable)} of ${plural(countNames(abilities), "tool")}`}</Text>
        </span>
      </header>
      <p class={mode === "observe" ? "notice warn" : "notice why"}>
        {mode === "observe"
          ? "The proxy only observes, so every call goes through. This is what its policy would do."
          : FLOWS[flow]}
      </p>
      {shown.length > 0 && <Table of={shown} />}
      {matching.length === 0 && (
        <p class="note muted">
          {abilities.length > 0
            ? "No tool matches."
            : "The server has listed no tools. The proxy's error output may say why."}
        </p>
      )}
      {folded.length > 0 && (
        <details class="hidden-tools">
          <summary>{folded.length} hidden from this caller</summary>
          <Table of={folded} />
        </details>
      )}
    </section>
  );
}

function countNames(abilities: Ability[]): number {
  return new Set(abilities.map(({ name }) => name)).size;
}

function Table({ of: abilities }: { of: Ability[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {["Tool", "Effect", "Calls", "Terms", "Rule"].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {abilities.map((ability, index) => (
          <Row key={index} {...ability} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ name, methods, description, effect, outcome, limits, rule, line }: Ability): JSX.Element {
  const [words, tone] = OUTCOMES[outcome];
  return (
    <tr>
      <td>
        <code title={description}>
          <Text>{name}</Text>
        </code>
        <p class="muted">
          <Text>{methods?.join(", ")}</Text>
        </p>
      </td>
      <td>
        <Badge>{effect}</Badge>
      </td>
      <td>
        <span class={`badge ${tone}`}>{words}</span>
      </td>
      <td>
        {limits.map(({ kind, text }, index) => (
          <p key={index}>
            {kind !== "Why" && <span class="muted">{kind}: </span>}
            <Sentence>{text}</Sentence>
          </p>
        ))}
      </td>
      <td>
        {line === undefined ? (
          <span class="muted">
            <Text>{rule}</Text>
          </span>
        ) : (
          <a class="link" href={`#/policy?line=${line}`}>
            <Text>{rule}</Text>
          </a>
        )}
      </td>
    </tr>
  );
}
