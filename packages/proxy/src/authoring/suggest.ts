import type { ArgumentRule } from "@hubward/core/formats";
import { GATEWAY } from "../gateway/names.ts";
import type { ActivityLog } from "../records/activity-log.ts";
import type { ActivityFilter } from "../records/filter.ts";
import { operationKey, readUsage, type Use, widen } from "./usage.ts";

export interface Suggestion {
  /** The policy, in YAML. */
  text: string;
  /** What ran, and yet has no rule. */
  warnings: string[];
}

/** What a rule says, beside whom and which tools it selects. */
interface Terms {
  comments: string[];
  effects: string[];
  isReviewed: boolean;
  repositories: string[];
  argumentRules: ArgumentRule[];
}

interface Grant extends Pick<Use, "name" | "method"> {
  terms: Terms;
  /** Empty for anyone. */
  callers: string[];
}

/** With every character escaped, a longer one would be over the limit for a glob. */
const MAX_NAME_CHARACTERS = 500;
const HEAD = [
  "# What the audit log has seen, and no more. In guarded mode, a call that no rule matches is hidden.",
  "# Read it before you use it: it allows what agents have done, also what they should not have.",
  "#",
  "# This is LESS SAFE than your present policy wherever that has one of these, which the log does not show. Copy them over:",
  "# - who must review: `reviewers`, `approvals`, `reviewer` and `approval_minutes`. Here any one reviewer decides.",
  "# - what is private: `flow`, and the labels `reads` and `writes`.",
  "# - limits: `budget`, `read_first`, `result_limits`, `timeout_seconds`, and `argument_rules` that no call has broken.",
  "# - `groups`. Here callers are named, so whoever leaves a group keeps what they have used.",
  "version: hubward-policy/v1",
];

/** The narrowest policy that allows what the filtered log has seen. */
export async function suggestPolicy(log: ActivityLog, filter: ActivityFilter): Promise<Suggestion> {
  const { servers, resources, prompts, serverRequests, unusable, unseenScripts } = await readUsage(log, filter);
  const sections = [...servers]
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([server, uses]) => ({ server, lines: rulesOf(grantsOf([...uses.values()])) }));
  const lists = Object.entries({ resources, prompts, server_requests: serverRequests }).flatMap(([key, names]) =>
    listOf(
      key,
      sorted(names)
        .filter((name) => name.length <= MAX_NAME_CHARACTERS)
        .map(literal),
    ),
  );
  if (lists.length === 0 && sections.every(({ lines }) => lines.length === 0))
    throw new Error("The log has no call to make a policy from. `hubward proxy --mode observe` gathers some.");

  // Even a lone server gets an entry, or its rules would hold for every other server of a gateway.
  const entries = sections
    .filter(({ server }) => server !== GATEWAY)
    .flatMap(({ server, lines }) => item([`server_id: ${scalar(server)}`, ...block("tools", lines)]));
  const shared = sections.find(({ server }) => server === GATEWAY)?.lines ?? [];
  const rules = [...block("servers", entries), ...(shared.length > 0 ? block("rules", shared) : [])];
  const warnings = [
    unusable > 0 && `${unusable} of the calls were malformed or too long to log, and are left out.`,
    unseenScripts > 0 &&
      `${unseenScripts} of the calls ran a script in observe mode, where the log does not show what it calls.`,
  ].filter((warning) => warning !== false);
  return { text: `${[...HEAD, ...lists, ...rules].join("\n")}\n`, warnings };
}

/** Callers who need the same share a grant. It names them, since those whom the log has not seen may have been kept out. */
function grantsOf(uses: Use[]): Grant[] {
  const kept = uses.filter(({ hasRun, wasProposed, isSet }) => hasRun || wasProposed || isSet);
  const links = kept.filter(({ standsFor }) => standsFor.size > 0);
  const own = kept.map((use) => {
    // The proxy holds a link to the repositories of the read that it stands for.
    for (const { caller, standsFor, ranIn } of links)
      if (caller === use.caller && standsFor.has(operationKey(use))) use.ranIn = widen(use.ranIn, ranIn);
    return { name: use.name, method: use.method, callers: use.isSet ? [] : [use.caller], terms: termsOf(use) };
  });
  return groupBy(own, ({ name, method, terms }) => [name, method, terms]).map((same) => {
    const [{ name, method, terms }] = same;
    return { name, method, terms, callers: sorted(same.flatMap(({ callers }) => callers)) };
  });
}

function termsOf({ hasRun, neededReview, wasForbidden, effect, refusals, ranIn, proposedIn }: Use): Terms {
  const argumentRules = hasRun ? refusals.toRules() : [];
  const isReviewed = neededReview || !hasRun || !argumentRules;
  // Where a call was only proposed, it must not run unseen.
  const places = isReviewed ? widen(widen(new Set(), ranIn), proposedIn) : ranIn;
  const comments = [
    wasForbidden && "The policy that was observed would have refused some of these.",
    !argumentRules && "Some of these were refused for their arguments. Write `argument_rules` before you allow them.",
    !hasRun && !neededReview && "These were only previewed.",
  ];
  return {
    comments: comments.filter((comment) => comment !== false),
    effects: effect ? [effect] : [],
    isReviewed,
    repositories: places === "any" ? [] : sorted(places),
    argumentRules: argumentRules ?? [],
  };
}

/** A rule's methods hold for all its tools, so only tools without methods share one. */
function rulesOf(grants: Grant[]): string[] {
  // Another server's tool may have had a `method` in only some calls, and the rule for the others would match them all.
  const rank = ({ method }: Grant): number => Number(method === undefined);
  const inOrder = grants.toSorted((a, b) => rank(a) - rank(b) || operationKey(a).localeCompare(operationKey(b)));
  const groups = groupBy(inOrder, ({ name, method, callers, terms }) => [
    method === undefined ? "" : name,
    callers,
    terms,
  ]);
  return groups.flatMap((same) => {
    const [{ callers, terms }] = same;
    const argumentRules = terms.argumentRules.map((rule) => `- ${JSON.stringify(rule)}`);
    return [
      ...terms.comments.map((comment) => `# ${comment}`),
      ...item([
        ...listOf("tools", sorted(same.map(({ name }) => name)).map(literal)),
        ...listOf("methods", same.flatMap(({ method }) => method ?? []).map(literal)),
        ...listOf("effects", terms.effects),
        ...listOf("callers", callers.map(literal)),
        ...listOf("repositories", terms.repositories.map(scalar)),
        ...(argumentRules.length > 0 ? block("argument_rules", argumentRules) : []),
        `policy_input_mode: ${terms.isReviewed ? "review_required" : "allow"}`,
      ]),
    ];
  });
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const one of items) {
    const key = JSON.stringify(keyOf(one));
    if (!groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return [...groups.values()];
}

function sorted(names: Iterable<string>): string[] {
  return [...new Set(names)].toSorted();
}

function block(key: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${key}:`, ...lines.map((line) => `  ${line}`)] : [`${key}: []`];
}

function item(lines: string[]): string[] {
  return lines.map((line, index) => `${index === 0 ? "-" : " "} ${line}`);
}

function listOf(key: string, scalars: string[]): string[] {
  if (scalars.length === 0) return [];
  const line = `${key}: [${scalars.join(", ")}]`;
  return line.length <= 100
    ? [line]
    : block(
        key,
        scalars.map((one) => `- ${one}`),
      );
}

/** A name from the log is an agent's or a server's text, and must become no glob. */
function literal(name: string): string {
  return scalar(name.replaceAll(/[\\*?!|,()[\]{}]/g, String.raw`\$&`));
}

function scalar(text: string): string {
  return /^(?!(?:true|false|null)$)[a-z][\w./-]*$/.test(text) ? text : JSON.stringify(text);
}
