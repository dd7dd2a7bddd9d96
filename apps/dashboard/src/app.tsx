import type { Overview } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { Redirect, Route, Switch, useLocation } from "wouter-preact";
import { ActivityPage } from "./activity/page.tsx";
import { useApi } from "./api.ts";
import { ChangesPage } from "./changes/page.tsx";
import { useTitle } from "./hooks.ts";
import { useKeys } from "./keys.ts";
import { PolicyPage } from "./policy.tsx";
import { ReviewsPage } from "./reviews/page.tsx";
import { go } from "./routes.ts";
import { SessionBadge } from "./session/index.ts";
import { Hosts } from "./sets/where.tsx";
import { Awaited, Outdated } from "./states.tsx";
import { Text } from "./text.tsx";
import { ToolsPage } from "./tools/page.tsx";

const PAGES = { reviews: "Reviews", changes: "Changes", activity: "Activity", tools: "Tools", policy: "Policy" };

export function App(): JSX.Element {
  const page = useLocation()[0].split("/")[1];
  const overview = useApi<Overview>("overview", undefined, 1000);
  const { data, error, retry } = overview;
  const counts: Record<string, number | undefined> = {
    reviews: data?.reviews.filter(({ state }) => state === "pending").length,
    policy: data?.faults,
  };
  useTitle(counts.reviews ? `(${counts.reviews}) Hubward` : "Hubward");
  useKeys({ go: Object.fromEntries(Object.keys(PAGES).map((name, index) => [index + 1, () => go(`/${name}`)])) });

  return (
    <>
      <header class="bar">
        <span class="brand">
          <img src="icon.svg" alt="" /> Hubward
        </span>
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([name, title], index) => (
            <a
              key={name}
              href={`#/${name}`}
              aria-current={name === page ? "page" : undefined}
              aria-keyshortcuts={`${index + 1}`}
            >
              {title}
              {counts[name] ? <span class={`count ${name}-count`}>{counts[name]}</span> : undefined}
            </a>
          ))}
        </nav>
        {data && !error && <Running proxies={data.proxies} />}
        <SessionBadge />
      </header>
      <main>
        {data ? (
          <Hosts of={data.proxies}>
            <Outdated of={overview} />
            <Pages overview={data} onChange={retry} />
          </Hosts>
        ) : (
          <Awaited what="the dashboard" of={overview} isPage />
        )}
      </main>
    </>
  );
}

function Pages({ overview, onChange }: { overview: Overview; onChange: () => void }): JSX.Element {
  const { reviews, lines, results } = overview;
  return (
    <Switch>
      <Route path="/reviews/:id?">{({ id }) => <ReviewsPage reviews={reviews} id={id} onChange={onChange} />}</Route>
      <Route path="/changes/:id?">{({ id }) => <ChangesPage id={id} lines={lines} />}</Route>
      <Route path="/activity">
        <ActivityPage lines={lines} results={results} />
      </Route>
      <Route path="/tools" component={ToolsPage} />
      <Route path="/policy" component={PolicyPage} />
      <Redirect to="/reviews" replace />
    </Switch>
  );
}

function Running({ proxies }: Pick<Overview, "proxies">): JSX.Element {
  const names = [...new Set(proxies.map(({ server, mode }) => `${server} · ${mode}`))];
  return (
    <span class={names.length > 0 ? "running live" : "running"} title={names.join("\n")}>
      <Text>{names.length > 1 ? `${names.length} servers` : (names[0] ?? "No proxy is running")}</Text>
    </span>
  );
}
