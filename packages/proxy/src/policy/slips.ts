import { messageOf, reveal } from "@hubward/core/internal";
import type { ArgumentRule, Fault, Policy as PolicySettings, PolicyRule } from "@hubward/core/formats";
import { RE2JS } from "re2js";
import { entriesOf, INVISIBLE } from "./pasted.ts";
import { allowsUnsaid, isVisible } from "./policy.ts";

// Faults that the schema cannot see, and that show without the server's tools.

/** Slashes around flags, an anchor or a choice. A plain `/private/` may be part of a path. */
const JAVASCRIPT_LITERAL = /^\/(.+\/[gimsu]+|\^.*\/|.*\$\/|[^/(|]*\|[^/]*\/)$/;

export function slipsInRule(rule: PolicyRule, isLast: boolean): Fault[] {
  const faults: Fault[] = [];
  if (isVisible(rule) && !rule.policy_input_mode)
    faults.push({ path: ["policy_input_mode"], problem: "is required unless the rule hides its tools" });
  if (allowsUnsaid(rule) && !isLast) {
    const problem = 'has no selector, so it would allow every call; name its tools, or say `tools: "*"`';
    faults.push({ path: [], problem });
  }
  for (const key of ["tools", "methods", "toolsets"] as const) faults.push(...inEach(key, rule[key], slipInName));
  faults.push(...inEach("callers", rule.callers, (name) => slipInName(name, name.replace(/^@/, ""))));
  faults.push(...inEach("groups", rule.groups, slipInGroup), ...slipsInReviewerGroups(rule));
  for (const key of ["reads", "writes"] as const) faults.push(...under([key], slipsInLabel(rule[key])));
  for (const [index, argumentRule] of (rule.argument_rules ?? []).entries())
    faults.push(...under(["argument_rules", index], slipsInArgumentRule(argumentRule)));
  return faults;
}

export function slipsInSettings(settings: PolicySettings): Fault[] {
  const { flow, resources, prompts } = settings;
  const slip = (name: string): string | undefined =>
    /\.git$|^[\w-]+\.[\w.-]+\//i.test(name) ? "is part of an address; write owner/name or owner/*" : undefined;
  return [
    ...under(["flow"], inEach("private_repositories", flow?.private_repositories, slip)),
    ...slipsInReviewerGroups(settings),
    ...under(["flow"], slipsInReviewerGroups(flow ?? {})),
    ...inEach("resources", resources, negationIn),
    ...inEach("prompts", prompts, negationIn),
  ];
}

export function under<Found extends Fault>(path: Fault["path"], faults: Found[]): Found[] {
  return faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] }));
}

/** The faults that `findProblem` sees in one value or a list of them, each at its place. */
function inEach(
  key: string,
  values: string | string[] | undefined,
  findProblem: (value: string) => string | undefined,
): Fault[] {
  return [values ?? []].flat().flatMap((value, index) => {
    const problem = findProblem(value);
    return problem === undefined ? [] : [{ path: Array.isArray(values) ? [key, index] : [key], problem }];
  });
}

function slipInName(typed: string, bare = typed): string | undefined {
  if (negationIn(typed)) return negationIn(typed);
  const meant = entriesOf(bare);
  // `policy init` escapes a name that really holds such characters.
  if (typed.includes("\\") || meant[0] === typed) return undefined;
  return `is not one name: ${reveal(JSON.stringify(typed))}; write ${JSON.stringify(meant)}`;
}

/** A group's name may hold spaces, and one from LDAP commas too. */
function slipInGroup(name: string): string | undefined {
  return /^@|^[^=]*,[^=]*$/.test(name) ? slipInName(name, name.replace(/^@/, "")) : negationIn(name);
}

function slipsInReviewerGroups({ reviewers }: Pick<PolicyRule, "reviewers">): Fault[] {
  return under(["reviewers"], inEach("groups", reviewers?.groups, slipInGroup));
}

function slipsInLabel(label: PolicyRule["reads"]): Fault[] {
  if (typeof label !== "object") return [];
  const slip = (glob: string): string | undefined => negationIn(glob) ?? slipInGlob(glob) ?? slipInPath(glob);
  return [...inEach("private", label.private, slip), ...inEach("public", label.public, slip)];
}

/** A label goes only by plain paths, so none would ever match such a glob. */
function slipInPath(glob: string): string | undefined {
  if (/^\$\w|\$\{|^%\w+%/.test(glob)) return "holds a variable, which a policy does not fill in; write the path";
  return /\/\/|(?:^|\/)\.\.\/|\/\.\//.test(glob)
    ? "is not a plain path; write it without `//`, `.` or `..`"
    : undefined;
}

function slipsInArgumentRule(rule: ArgumentRule): Fault[] {
  return [
    ...inEach("pattern", rule.pattern, syntaxProblem),
    ...inEach("forbidden_pattern", rule.forbidden_pattern, (text) => syntaxProblem(text) ?? slipInPattern(text)),
    ...inEach("allowed_globs", rule.allowed_globs, negationIn),
    ...inEach("forbidden_globs", rule.forbidden_globs, (glob) => negationIn(glob) ?? slipInGlob(glob)),
  ];
}

function syntaxProblem(pattern: string): string | undefined {
  try {
    RE2JS.compile(pattern);
    return undefined;
  } catch (error) {
    return `is not an RE2 expression: ${messageOf(error)}`;
  }
}

/** A pattern cannot be read in a second way as a value can, since any character in it may be meant. */
function slipInPattern(pattern: string): string | undefined {
  if (pattern.includes("\b"))
    return String.raw`holds a backspace, which "\b" is between double quotes; use single ones`;
  if (/\S\n$/.test(pattern)) return "ends with a line break; write it on one line, or start the block with `|-`";
  if (JAVASCRIPT_LITERAL.test(pattern)) return "stands between slashes; leave them out, and write (?i) for any case";
  if (/^[\p{Pi}„`].*\w.*[\p{Pf}“`]$/u.test(pattern))
    return "stands between quotation marks that are not YAML's; use straight ones";
  if (!pattern.includes("[") && /\w/.test(pattern) && pattern.search(INVISIBLE) >= 0)
    return String.raw`holds an invisible character: ${reveal(pattern)}; remove it, or write it as \x{200B} is written`;
  return undefined;
}

/** No automaton matches such a glob in linear time. */
function negationIn(glob: string): string | undefined {
  return /(?<!\\)!\(/.test(glob) ? "cannot leave something out with `!(…)`; forbid that on its own" : undefined;
}

function slipInGlob(glob: string): string | undefined {
  if (/^\^|\$$|\.\*\\\./.test(glob)) return "is a regular expression; write a glob, or use `forbidden_pattern`";
  if (entriesOf(glob).some((entry) => entry.startsWith("!"))) return "cannot make an exception with `!`";
  return undefined;
}
