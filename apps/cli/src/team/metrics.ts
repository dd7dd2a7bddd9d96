import type { ChildPool, PolicyProxy } from "@hubward/proxy";
import type { Notifier } from "@hubward/proxy/notify";
import type { Store } from "@hubward/store";
import { Hono } from "hono";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { DURATION_BUCKETS } from "../serving/outcome.ts";
import type { Serving } from "../serving/serving.ts";
import { sparing } from "./health.ts";

/** A server may change its tools without end. */
const MAX_TOOLS = 1000;

export interface Watched {
  proxy: PolicyProxy;
  pool: ChildPool;
  serving: Serving;
  store: Store;
  notifier: Notifier | undefined;
}

/** `/metrics`, for Prometheus. It is open to all, so no label holds a caller or anything that a caller has sent. */
export function metricsRoutes(watched: Watched): Hono {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  countCalls(registry, watched);
  watchProxy(registry, watched);
  watchPool(registry, watched);
  watchStore(registry, watched);
  return new Hono().get("/metrics", async (c) =>
    c.body(await registry.metrics(), 200, { "content-type": registry.contentType }),
  );
}

function countCalls(registry: Registry, { proxy, serving }: Watched): void {
  const registers = [registry];
  const calls = new Counter({
    name: "hubward_calls_total",
    help: "Tool calls that this replica has answered",
    labelNames: ["tool", "outcome"],
    registers,
  });
  const durations = new Histogram({
    name: "hubward_call_duration_seconds",
    help: "How long they took",
    labelNames: ["tool"],
    buckets: DURATION_BUCKETS,
    registers,
  });
  const known = new Set<string>();
  serving.observe(({ tool: name, outcome, milliseconds }) => {
    if (!known.has(name) && known.size < MAX_TOOLS && proxy.inspect().tools.includes(name)) known.add(name);
    const tool = known.has(name) ? name : "unknown";
    calls.inc({ tool, outcome });
    durations.observe({ tool }, milliseconds / 1000);
  });
}

function watchProxy(registry: Registry, { proxy }: Watched): void {
  addGauge(registry, "hubward_policy_broken", "1 while the policy's file is not in force", async () =>
    Number(proxy.inspect().isPolicyBroken),
  );
  const servers = new Gauge({
    name: "hubward_server_up",
    help: "1 if the server answered this replica's last attempt to start or call it",
    labelNames: ["server"],
    registers: [],
    collect() {
      for (const { name, isDown } of proxy.inspect().servers) this.set({ server: name }, Number(!isDown));
    },
  });
  registry.registerMetric(servers);
}

function watchPool(registry: Registry, { pool }: Watched): void {
  addGauge(registry, "hubward_children_running", "The server processes of this replica", async () => pool.running);
  addGauge(registry, "hubward_children_waiting", "Those that wait for a place", async () => pool.waiting);
  addGauge(registry, "hubward_children_max", "The most that may run at once", async () => pool.maxChildren);
}

function watchStore(registry: Registry, { store, notifier }: Watched): void {
  const ageOf = (time: number | undefined): number => Math.max(0, store.now() - (time ?? Infinity)) / 1000;
  const read = sparing(async () => {
    const rows = await store.approvals.list({ expiresAfter: store.now() });
    const waiting = rows.filter(({ state }) => state === "proposed");
    return { queue: { count: waiting.length, oldest: waiting[0]?.created_at }, outbox: await notifier?.measure() };
  });
  addGauge(registry, "hubward_store_up", "0 while the store cannot be read", async () =>
    Number((await read()) !== undefined),
  );
  const backlogs = [
    ["queue", "reviews that wait for a person"],
    ...(notifier ? ([["outbox", "notifications that have not been delivered"]] as const) : []),
  ] as const;
  for (const [name, what] of backlogs) {
    addGauge(registry, `hubward_${name}_depth`, `The ${what}`, async () => (await read())?.[name]?.count);
    addGauge(registry, `hubward_${name}_oldest_seconds`, `The age of the oldest of the ${what}`, async () => {
      const backlog = (await read())?.[name];
      return backlog && ageOf(backlog.oldest);
    });
  }
}

/** A value that is not known is left out, since 0 would read as good news. */
function addGauge(registry: Registry, name: string, help: string, read: () => Promise<number | undefined>): void {
  const gauge = new Gauge({
    name,
    help,
    registers: [],
    async collect() {
      const value = await read();
      if (value === undefined) this.remove();
      else this.set(value);
    },
  });
  registry.registerMetric(gauge);
}
