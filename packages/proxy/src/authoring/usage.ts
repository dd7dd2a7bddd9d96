import type { AuditDecision } from "@hubward/core/formats";
import {
  Failure,
  type JsonObject,
  operationOf,
  parseRepositoryPatterns,
  placesOf,
  searchTools,
} from "@hubward/core/internal";
import { type Call, interpret } from "../decision/call.ts";
import { callBehind } from "../decision/library.ts";
import { readsBehind } from "../decision/links.ts";
import { alsoNamed, confine, destinationOf, homeOf } from "../decision/places.ts";
import { ALLOWED, everyCallReviewed } from "../decision/reasons.ts";
import { catalogueSurface, methodsOf, surfaceOf } from "../decision/surface.ts";
import { sweeps } from "../decision/sweeps.ts";
import type { ActivityLog } from "../records/activity-log.ts";
import { type Activity, stepsIn } from "../records/activity.ts";
import type { ActivityFilter } from "../records/filter.ts";
import { Refusals } from "./refusals.ts";

/** `any` once a call could not be placed in a repository. */
type Repositories = Set<string> | "any";

/** What one caller has done by one tool, method and effect. */
export interface Use extends Pick<Call, "caller" | "name" | "method"> {
  /** Given if the same method can have another effect too. */
  effect?: string;
  hasRun: boolean;
  ranIn: Repositories;
  /** It was previewed, or put to a person who has not said no. */
  wasProposed: boolean;
  proposedIn: Repositories;
  neededReview: boolean;
  /** It is a change set that had to be reviewed. Its rule allows nothing, and without it no set would be. */
  isSet?: boolean;
  /** It ran only because the policy was in observe mode: a rule said no. */
  wasForbidden: boolean;
  /** The reads whose answers these calls showed, as a link does. */
  standsFor: Set<string>;
  refusals: Refusals;
}

export interface Usage {
  servers: Map<string, Map<string, Use>>;
  resources: Set<string>;
  prompts: Set<string>;
  serverRequests: Set<string>;
  /** Calls that ran, but from which no rule can be made. */
  unusable: number;
  unseenScripts: number;
}

const SERVER_REQUESTS = new Map([
  ["elicitation/create", "url_elicitation"],
  ["roots/list", "roots"],
  ["sampling/createMessage", "sampling"],
]);

/** Sums up the calls in the log. Its size grows with their kinds, and not with their number. */
export async function readUsage(log: ActivityLog, filter: ActivityFilter): Promise<Usage> {
  const usage: Usage = {
    servers: new Map(),
    resources: new Set(),
    prompts: new Set(),
    serverRequests: new Set(),
    unusable: 0,
    unseenScripts: 0,
  };
  // These come first, since they say which arguments of the other calls matter.
  for await (const { event } of log.matching({ ...filter, result: "refused" })) {
    if (event.type !== "decision" || event.request || event.code !== "argument_rejected") continue;
    const call = toCall(event, event.arguments);
    if (call) useOf(usage, event, call).refusals.add(call, event.reason);
  }
  // A denial counts even if the filter, by its effect or its time, leaves out that line.
  const denied = new Set<string | undefined>();
  for await (const { event } of log.matching({ result: "denied", since: filter.since }))
    if (event.type === "review") denied.add(event.approval);
  for await (const activity of log.matching(filter)) {
    const { event } = activity;
    if (event.type !== "decision") continue;
    // No policy has judged a server's own lines, such as those of an undo in the dashboard.
    if (event.policy === "" && !event.reason.includes(everyCallReviewed(event.tool))) continue;
    // A server whose calls were all refused gets an entry too.
    usesAt(usage, event);
    const isDenied = [event.approval, event.change_set].some((id) => denied.has(id));
    if (event.request === undefined) for (const call of callsIn(event)) addCall(usage, activity, call, isDenied);
    else if (event.dispatched) addRequest(usage, activity, event);
    // The server has run it, out of the log's sight.
    if (event.tool === "run_script" && event.dispatched) usage.unseenScripts += 1;
  }
  return usage;
}

/** The call, with those that have no line of their own: its steps, or the script that made it. */
function callsIn(event: AuditDecision): AuditDecision[] {
  const steps = stepsIn(event).map(({ name, arguments: args }) => ({ ...event, tool: name, arguments: args }));
  const script: AuditDecision = { ...event, tool: "run_script", arguments: {}, verdict: "allow", dispatched: true };
  return [event, ...steps, ...(event.by_script ? [script] : [])];
}

function addRequest(usage: Usage, activity: Activity, event: AuditDecision): void {
  const { request = "", tool: name } = event;
  const asked = SERVER_REQUESTS.get(request);
  if (asked) usage.serverRequests.add(asked);
  if (request === "prompts/get") usage.prompts.add(name);
  if (!request.startsWith("resources/")) return;
  usage.resources.add(name);
  const read = callBehind(name);
  if (read) addCall(usage, activity, { ...event, tool: read.name, arguments: read.arguments }, false);
}

function addCall(usage: Usage, { outcome, repository }: Activity, event: AuditDecision, isDenied: boolean): void {
  const { tool, dispatched, verdict, reason } = event;
  if (tool === searchTools.find.name || !(dispatched || verdict === "review" || event.code === "preview")) return;
  const [owner, repo] = repository?.split("/") ?? [];
  const call = toCall(event, event.arguments ?? { owner, repo });
  // Each step of a set has its own line and rule.
  const isSet = Boolean(call?.github?.composed) && call?.effect !== "read";
  if (isSet && !reason.includes(everyCallReviewed(tool))) return;
  const places = call?.github?.composed ? [] : call && repositoriesOf(call);
  // A call that was misspelt must not open every repository.
  const isDoubtful = places === "any" && call?.github && (outcome?.outcome === "error" || !event.arguments);
  if (!call || !places || isDoubtful) {
    usage.unusable += Number(dispatched);
    return;
  }

  const use = useOf(usage, event, call);
  // A step has the reviewer of its set, though its own rule wanted none.
  use.neededReview ||= verdict === "review" && reason !== ALLOWED;
  use.isSet = isSet;
  if (isDenied) return;
  if (!dispatched || (call.effect !== "read" && !call.writes)) {
    use.wasProposed = true;
    use.proposedIn = widen(use.proposedIn, places);
    return;
  }
  use.hasRun = true;
  use.ranIn = widen(use.ranIn, places);
  use.wasForbidden ||= verdict === "refuse" && event.rule !== "unlisted";
  use.refusals.compare(call);
  for (const read of readsBehind(call)) use.standsFor.add(operationKey(read));
  if (sweeps(call) && call.name === "list_commits") use.standsFor.add("get_file_contents");
}

export function operationKey({ name, method }: Pick<Call, "name" | "method">): string {
  return method === undefined ? name : `${name} ${method}`;
}

export function widen(known: Repositories, more: Repositories | string[]): Repositories {
  if (known === "any" || more === "any") return "any";
  for (const name of more) known.add(name);
  return known;
}

/** Nothing for a call of one of GitHub's tools without a method that it has. */
function toCall({ caller, tool: name, effect }: AuditDecision, args: JsonObject = {}): Call | undefined {
  const listed = { name, inputSchema: { type: "object" as const }, annotations: { readOnlyHint: effect === "read" } };
  const surface = catalogueSurface().tools.has(name) ? catalogueSurface() : surfaceOf(false, [listed]);
  const call = interpret(surface, { caller }, { name, arguments: args });
  const methods = methodsOf(call.definition);
  return methods.length === 0 || methods.includes(call.method ?? "") ? call : undefined;
}

/** The fewest repositories to which the proxy could confine the call. */
function repositoriesOf(call: Call): string[] | "any" {
  const { query } = call.args;
  const searched = call.github?.searchesRepositories && typeof query === "string" ? placesOf(query) : [];
  const named = [homeOf(call), destinationOf(call), ...alsoNamed(call)].filter((name) => name !== undefined);
  const names = [
    ...named,
    ...searched.map(({ name, value }) => (name === "repo" ? value : `${value}/*`).toLowerCase()),
  ];
  // A search of all GitHub would be narrowed in silence.
  if (call.github?.searchesRepositories && names.length === 0) return "any";
  if (!names.every((name) => /^[\w.-]+\/(?:[\w.-]+|\*)$/.test(name))) return "any";
  try {
    confine(call, parseRepositoryPatterns(names), () => homeOf(call));
    return names;
  } catch (error) {
    if (error instanceof Failure) return "any";
    throw error;
  }
}

function usesAt({ servers }: Usage, { server }: AuditDecision): Map<string, Use> {
  const known = servers.get(server) ?? new Map<string, Use>();
  servers.set(server, known);
  return known;
}

function useOf(usage: Usage, event: AuditDecision, call: Call): Use {
  const uses = usesAt(usage, event);
  const { caller, name, method, github } = call;
  const effect = github && operationOf(github, call.facts).raises ? call.effect : undefined;
  const key = JSON.stringify([caller, name, method, effect]);
  const use: Use = uses.get(key) ?? {
    caller,
    name,
    method,
    effect,
    hasRun: false,
    ranIn: new Set(),
    wasProposed: false,
    proposedIn: new Set(),
    neededReview: false,
    wasForbidden: false,
    standsFor: new Set(),
    refusals: new Refusals(),
  };
  uses.set(key, use);
  return use;
}
