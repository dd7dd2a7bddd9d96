import { checkPolicy } from "../authoring/check.ts";
import type { Surface } from "../decision/surface.ts";
import type { LivePolicy } from "../policy/watch.ts";
import type { ProxyStatus } from "../records/index.ts";

/** What the dashboard shows of a running proxy. */
export function statusOf(server: string, live: LivePolicy, surface: Surface | undefined): ProxyStatus {
  const { current: policy, broken, brokenText } = live;
  const { file, version, text, mode, settings, isBoundary, server: running } = policy;
  const { listed = [], isHubward = false, host, held = [] } = surface ?? {};
  const rules = policy.rules
    .filter(({ isImplied }) => !isImplied)
    .map(({ path }) => ({ path, line: policy.place({ path, problem: "" }).line }));
  return {
    server,
    mode,
    host,
    policy: {
      file,
      version,
      text,
      diagnostics: surface ? checkPolicy(policy, surface) : policy.diagnostics,
      edit: broken && { text: brokenText, faults: broken.faults },
    },
    tools: listed.map(({ name, description, inputSchema, annotations, _meta }) => ({
      name,
      description,
      inputSchema,
      annotations,
      _meta,
    })),
    terms: { settings, rules, running, isBoundary, isHubward, held: [...held] },
  };
}
