import { isObject, type JsonObject, narrowRepositories, spellOutFiles, takesFiles } from "@hubward/core/internal";
import { reachOf } from "../policy/fields.ts";
import type { Policy, Rule, Selection } from "../policy/policy.ts";
import { namesTool, strictness } from "../policy/strictness.ts";
import type { Call } from "./call.ts";
import type { Offered } from "./surface.ts";

// However a commit is worded, a policy sees it as the `files` of a `push_files` that would make the same.

/** `args` with every path that they touch among `files`. Throws for a patch that cannot be read. */
export function speltOut({ github }: Offered, args: JsonObject, taken?: JsonObject[]): JsonObject {
  return (github?.commitsLike ?? github?.name) === "push_files" ? spellOutFiles(args, taken) : args;
}

/** What argument rules must hold for. A forbidden text is as forbidden in base64. */
export function readingsOf(call: Call, taken: JsonObject[] | undefined): Call[] {
  const args = speltOut(call, call.args, taken);
  const { files } = args;
  const given = { ...call, args };
  if (!call.github || ![args, files].flat().some(isEncoded)) return [given];
  const each = Array.isArray(files) ? files.map((file: unknown) => (isObject(file) ? decoded(file) : file)) : files;
  return [given, { ...call, args: { ...decoded(args), files: each } }];
}

function isEncoded(file: unknown): file is JsonObject & { content: string } {
  return isObject(file) && file.encoding === "base64" && typeof file.content === "string";
}

function decoded(file: JsonObject): JsonObject {
  return isEncoded(file) ? { ...file, content: Buffer.from(file.content, "base64").toString() } : file;
}

/** Whether only the server can say what the call would commit. */
export function needsServer({ github, facts, writes }: Call): boolean {
  return writes && github !== undefined && takesFiles(github, facts);
}

export function checksContents({ argument_rules = [] }: Rule, tool: Offered): boolean {
  const reaches = argument_rules.map(({ field }) => reachOf(field, [], tool));
  return reaches.some(({ own, related }) => [...own, ...related].some((name) => /\.(?:content|new_text)$/.test(name)));
}

/** `own`, with all that the policy asks of the tool that commits the same, unless `own` names this one. */
export function withRuleBehind(
  policy: Policy,
  own: Rule,
  selection: Selection,
  { github }: Pick<Offered, "github">,
): Rule {
  if (!github?.commitsLike || namesTool(own, selection.name)) return own;
  const other = policy.ruleFor({ ...selection, name: github.commitsLike });
  if (other === own || other === policy.unlisted) return own;
  const checking = [own, other].filter(({ argument_rules }) => argument_rules);
  const reviewing = [own, other].filter((rule) => [rule.policy_input_mode, rule.otherwise].includes("review_required"));
  const { budget, id } = own.budget ? own : other;
  return {
    ...(strictness(own) > strictness(other) ? own : other),
    budget,
    id,
    quorums: (reviewing.length > 0 ? reviewing : [own, other]).flatMap(({ quorums }) => quorums),
    read_first: own.read_first || other.read_first,
    repositories:
      own.repositories && other.repositories
        ? narrowRepositories(own.repositories, other.repositories)
        : (own.repositories ?? other.repositories),
    argument_rules: checking.length > 0 ? checking.flatMap(({ argument_rules = [] }) => argument_rules) : undefined,
    checkArguments: (call) => checking.flatMap((rule) => rule.checkArguments(call)),
    otherwise: checking.every(({ otherwise }) => otherwise === "review_required") ? "review_required" : undefined,
  };
}
