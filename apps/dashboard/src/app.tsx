import type { Overview } from "@hubward/proxy/dashboard";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActivityPage } from "./activity.tsx";
import { useApi } from "./api.ts";
import { ChangesPage } from "./changes/page.tsx";
import { useRoute, useTitle } from "./hooks.ts";
import { useKeys } from "./keys.ts";
import { Text } from "./parts.tsx";
import { PolicyPage } from "./policy.tsx";
import { ReviewsPage } from "./reviews/page.tsx";
import { ToolsPage } from "./tools.tsx";

const PAGES = { reviews: "Reviews", changes: "Changes", activity: "Activity", tools: "Tools", policy: "Policy" };

export function App(): JSX.Element {
  const [named = "", id] = useRoute();
  const page = Object.hasOwn(PAGES, named) ? named : "reviews";
  const [changes, setChanges] = useState(0);
  const { data, error } = useApi<Overview>("overview", changes, 1000);
  const counts: Record<string, number | undefined> = {
    reviews: data?.reviews.filter(({ state }) => state === "pending").length,
    policy: data?.proxies.reduce((sum, { policy }) => sum + policy.diagnostics.length + (policy.broken ? 1 : 0), 0),
  };
  useTitle(counts.reviews ? `(${counts.reviews}) Hubward` : "Hubward");
  useKeys({
    go: Object.fromEntries(Object.keys(PAGES).map((name, index) => [index + 1, () => void (location.hash = name)])),
  });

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
              href={`#${name}`}
              aria-current={name === page ? "page" : undefined}
              aria-keyshortcuts={`${index + 1}`}
            >
              {title}
              {counts[name] ? <span class="count">{counts[name]}</span> : undefined}
            </a>
          ))}
        </nav>
        {data && !error && <Running proxies={data.proxies} />}
      </header>
      {error && (
        <p class="notice bad offline" role="alert">
          The dashboard is not answering, so this page is out of date. If it was restarted, open the new address.
        </p>
      )}
      {data && (
        <main>
          {page === "reviews" && (
            <ReviewsPage reviews={data.reviews} id={id} onChange={() => setChanges(changes + 1)} />
          )}
          {page === "changes" && <ChangesPage id={id} lines={data.lines} />}
          {page === "activity" && <ActivityPage lines={data.lines} results={data.results} />}
          {page === "tools" && <ToolsPage proxies={data.proxies} />}
          {page === "policy" && <PolicyPage proxies={data.proxies} />}
        </main>
      )}
    </>
  );
}

function Running({ proxies }: Pick<Overview, "proxies">): JSX.Element {
  const names = [...new Set(proxies.map(({ server, mode }) => `${server} · ${mode}`))];
  return (
    <span class={names.length > 0 ? "running live" : "running"}>
      <Text>{names.length > 1 ? `${names.length} servers` : (names[0] ?? "No proxy is running")}</Text>
    </span>
  );
}
