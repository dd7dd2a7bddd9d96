import type { PolicyBinding } from "@hubward/core/formats";
import { exposed, selectionsOf } from "../decision/exposure.ts";
import { githubSubjects } from "../decision/github-bindings.ts";
import type { Offered, Surface } from "../decision/surface.ts";
import type { Policy, Rule } from "../policy/policy.ts";
import { type Case, type Finding, namesOf, toolsIn } from "./cases.ts";
import { argumentsOf } from "./check-arguments.ts";

/** A `read_first` that can never be met, or that binds less than it seems to. */
export function bindingFindings(
  { read_first: binding }: Rule,
  decided: Case[],
  policy: Policy,
  surface: Surface,
): Finding[] {
  if (!binding) return [];
  const writes = decided.filter(({ selection }) => selection.effect !== "read");
  const problems =
    writes.length === 0
      ? ["has no effect, since the rule decides no write"]
      : binding === true
        ? unbound(writes)
        : [...unreadable(binding, writes, policy, surface), ...writes.flatMap(({ tool }) => weaknesses(binding, tool))];
  const findings = [...new Set(problems)].map((problem) => ({ path: ["read_first"], problem }));
  return [...findings, ...(binding === true ? [] : unpinned(binding, writes))];
}

function unpinned({ pin }: PolicyBinding, writes: Case[]): Finding[] {
  if (pin === undefined || writes.length === 0 || writes.some(({ tool }) => argumentsOf(tool).includes(pin))) return [];
  return [{ path: ["read_first", "pin"], problem: `is no argument of ${namesOf(toolsIn(writes))}`, escaping: writes }];
}

function unbound(writes: Case[]): string[] {
  const tools = writes
    .filter(
      ({ tool: { github }, selection }) =>
        !githubSubjects({ ...selection, github, facts: { owner: "", repo: "", issues: [] } }),
    )
    .map(({ tool }) => tool);
  return tools.length > 0
    ? [`knows no read that fits ${namesOf([...new Set(tools)])}, so every such call is refused`]
    : [];
}

function unreadable({ tool: name, match }: PolicyBinding, writes: Case[], policy: Policy, surface: Surface): string[] {
  const read = surface.tools.get(name);
  if (!read || !writes.some(({ selection }) => exposed(policy, read, selection)))
    return [`can never be met: the caller is not offered ${name}`];
  if (selectionsOf(read, { caller: "" }).some(({ effect }) => effect !== "read"))
    return [`can never be met: ${name} is not marked as a read`];
  return Object.values(match)
    .filter((argument) => !argumentsOf(read).includes(argument))
    .map((argument) => `matches \`${argument}\`, which is no argument of ${name}`);
}

function weaknesses({ match, version = [] }: PolicyBinding, tool: Offered): string[] {
  const { repository = [], ref, path, number, pin } = tool.github?.target ?? {};
  const matched = Object.keys(match);
  const versions = [version].flat();
  const { name } = tool.definition;
  const isCode = ref !== undefined || pin !== undefined;
  return [
    ...matched
      .filter((argument) => !argumentsOf(tool).includes(argument))
      .map((argument) => `matches \`${argument}\`, which is no argument of ${name}`),
    ...[...matched, ...versions]
      .filter((member) => /(^|[._])(title|subject)$/.test(member))
      .map((member) => `is weak: \`${member}\` is text that two things can share and anyone can keep the same`),
    ...[...repository, ref, path, number]
      .filter((argument) => argument !== undefined && !matched.includes(argument))
      .map(
        (argument) => `is weak: it does not match \`${argument}\`, so a read of one target admits ${name} on another`,
      ),
    ...(isCode && !versions.some((member) => /sha$/i.test(member))
      ? [`is weak: its \`version\` has no SHA, so ${name} may act on code that was never read`]
      : []),
    ...(!isCode && versions.length === 0
      ? ["is weak: it has no `version`, so a change since the read goes unnoticed"]
      : []),
  ];
}
