import {
  checkDocument,
  type Fault,
  findFaults,
  FormatError,
  mendSpellings,
  type PlacedFault,
  type Policy as PolicySettings,
  type PolicyRule,
  policySchema,
  readDocument,
} from "@hubward/core/formats";
import { lookalikes } from "../authoring/lookalikes.ts";
import { fromBoundary, isBoundary, type Translation } from "./boundary.ts";
import { allowsUnsaid, compilePolicy, type Diagnostic, type Membership, type Mode, type Policy } from "./policy.ts";
import { overruledUsers, slipsInReviewers } from "./reviewers.ts";
import { slipsInRule, slipsInSettings, under } from "./slips.ts";

export interface LoadOptions {
  /** Chooses among the file's `servers`. Needed when there are several. */
  serverId?: string;
  mode?: Mode;
  /** In a gateway, a server without an entry goes by `rules`. */
  member?: Membership;
}

type Written = [path: Fault["path"], rule: PolicyRule];

const UNSAID =
  'has no selector, so its risky and destructive calls are reviewed; name its tools, or say `tools: "*"` to allow all';

/** The format depends on the content, so it is checked after reading. */
const ANYTHING = {};

/** Enough for some twenty thousand rules. A running proxy reads each edit, and must not stall on it. */
const MAX_TOKENS = 500_000;

/** Reads a policy in our format or MCP Boundary's, or throws a `FormatError` that places every fault. */
export async function loadPolicy(file: string, options: LoadOptions = {}): Promise<Policy> {
  return policyIn(await readPolicy(file), options);
}

/** One reading of a file, which serves all of a gateway's servers. */
export type PolicyDocument = Awaited<ReturnType<typeof readDocument<PolicySettings>>> & { file: string };

export async function readPolicy(file: string): Promise<PolicyDocument> {
  const document = await readDocument<PolicySettings>(file, ANYTHING, { maxTokens: MAX_TOKENS });
  if (!isBoundary(document.value)) await mendSpellings(policySchema, document);
  return { ...document, file };
}

export async function policyIn(
  { file, value: parsed, exact, text, errorFor }: PolicyDocument,
  { serverId, mode = "guarded", member }: LoadOptions,
): Promise<Policy> {
  const { value, fatal, blocking, inFile } = isBoundary(parsed)
    ? await fromBoundary(parsed, serverId)
    : await untranslated(parsed);
  const placeAll = (faults: Fault[]): PlacedFault[] =>
    errorFor(faults.map((fault) => ({ ...fault, path: inFile(fault.path) }))).faults;
  const refuse = (faults: Fault[]): void => {
    // Another version has other rules, so its other faults would only mislead.
    const version = faults.filter(({ path, problem }) => path.join() === "version" && problem !== "is required");
    if (faults.length > 0) throw new FormatError(file, placeAll(version.length > 0 ? version : faults));
  };

  refuse(fatal);
  const { value: checked } = await checkDocument<PolicySettings>(value, policySchema, file);
  const settings = isBoundary(parsed) ? checked : exact;
  const { servers = [], rules = [] } = settings;
  const sections = servers.map(({ tools = [] }, s) =>
    tools.map((rule, r): Written => [["servers", s, "tools", r], rule]),
  );
  const shared = rules.map((rule, r): Written => [["rules", r], rule]);
  const ids = servers.map(({ server_id }) => server_id);
  const chosen = serverId === undefined && ids.length === 1 ? 0 : ids.indexOf(serverId ?? "");
  const written = [...(sections[chosen] ?? []), ...shared];
  const strays = member ? findStrays(ids, member.among) : [];
  refuse([
    ...repeats(ids.map((id, s) => [["servers", s, "server_id"], id])),
    ...repeats(written.map(([path, { name }]) => [[...path, "name"], name])),
    ...(isBoundary(parsed) ? sections.flatMap(repeatedTools) : []),
    ...[...sections, shared].flatMap(slipsIn),
    ...slipsInSettings(settings),
    ...slipsInReviewers(settings, [...sections.flat(), ...shared]),
    ...(ids.length > 0 && chosen === -1 && !member ? [unchosen(ids, serverId)] : []),
    ...strays.filter(({ isSlip }) => isSlip),
  ]);

  const place = (fault: Fault): PlacedFault => placeAll([fault])[0] ?? { cause: fault.problem };
  const diagnostics = [
    ...strays.map((stray): Diagnostic => ({ ...place(stray), severity: "warning" })),
    ...blocking
      .filter(({ path }) => path[1] === chosen)
      .map(({ path, problem }): Diagnostic => ({
        ...place({ path, problem: `${problem}, so this tool is blocked` }),
        severity: "error",
      })),
    ...written
      .filter(([, rule]) => allowsUnsaid(rule))
      .map(([path]): Diagnostic => ({ ...place({ path, problem: UNSAID }), severity: "warning" })),
    ...overruledUsers(settings, written).map((fault): Diagnostic => ({ ...place(fault), severity: "warning" })),
  ];
  const server = servers[chosen] ?? {};
  return compilePolicy(
    { file, text, mode, member, settings, server, isBoundary: isBoundary(parsed), diagnostics, place },
    written,
  );
}

async function untranslated(value: unknown): Promise<Translation> {
  return { value, fatal: await findFaults(policySchema, value), blocking: [], inFile: (path) => path };
}

function repeatedTools(section: Written[]): Fault[] {
  return repeats(section.map(([path, rule]) => [[...path, "downstream_tool_name"], rule.downstream_tool_name]));
}

function repeats(entries: [Fault["path"], string | undefined][]): Fault[] {
  const seen = new Set<string>();
  const faults: Fault[] = [];
  for (const [path, name] of entries) {
    if (name === undefined) continue;
    if (seen.has(name)) faults.push({ path, problem: `repeats ${JSON.stringify(name)}` });
    seen.add(name);
  }
  return faults;
}

function unchosen(ids: string[], serverId: string | undefined): Fault {
  const problem = serverId === undefined ? "has several entries" : `has no entry for ${JSON.stringify(serverId)}`;
  return { path: ["servers"], problem: `${problem}; give --server-id with one of ${ids.join(", ")}` };
}

/** Entries for no server. Where one was meant for a server that has none, that would go by `rules` unnoticed. */
function findStrays(ids: string[], servers: string[]): (Fault & { isSlip: boolean })[] {
  const unnamed = servers.filter((name) => !ids.includes(name));
  return ids.flatMap((id, s) => {
    if (servers.includes(id)) return [];
    const [meant] = unnamed.filter((name) => [...lookalikes(id, [name]), ...lookalikes(name, [id])].length > 0);
    const advice = meant === undefined ? `, which has ${servers.join(", ")}` : `; did you mean ${meant}?`;
    const problem = `names no server of the configuration${advice}`;
    return { path: ["servers", s, "server_id"], problem, isSlip: meant !== undefined };
  });
}

function slipsIn(section: Written[]): Fault[] {
  return section.flatMap(([path, rule], index) => under(path, slipsInRule(rule, index === section.length - 1)));
}
