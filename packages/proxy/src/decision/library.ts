import { allowsRepository, Failure, type NamedCall, parseResourceUri } from "@hubward/core/internal";
import type { CompletionRequest } from "@hubward/mcp";
import { climbs } from "../policy/globs.ts";
import type { Policy } from "../policy/policy.ts";
import { argumentRejected } from "./call.ts";

const IN_REPOSITORY = /^\s*(repo|actions):/i;

function notOnOffer(what: string): Failure {
  return new Failure("not_found", `${what.slice(0, 256)} is not on offer.`, {
    hint: "Use only what is listed; do not look for another way.",
  });
}

/** Throws unless the policy lets `uri` be read. Returns the call that would read the same, if it is in a repository. */
export function judgeResource(policy: Policy, uri: string): NamedCall | undefined {
  if (climbs(uri) || !policy.allowsResource(uri)) throw notOnOffer(uri);
  if (!IN_REPOSITORY.test(uri)) return undefined;
  const call = callBehind(uri);
  if (!call) throw argumentRejected(["The URI cannot be placed in a repository"]);
  return call;
}

export function callBehind(uri: string): NamedCall | undefined {
  const address = parseResourceUri(uri);
  if (!address || address.kind === "skill") return undefined;
  const { owner, repo } = address;
  return address.kind === "file"
    ? { name: "get_file_contents", arguments: { owner, repo, path: address.path, ref: address.ref } }
    : { name: "actions_get", arguments: { method: "get_workflow_run", owner, repo, resource_id: address.run_id } };
}

export function judgePrompt(policy: Policy, name: string, args: Record<string, string>): void {
  if (!policy.allowsPrompt(name)) throw notOnOffer(name);
  if (args.repo !== undefined) requireAllowed(policy, args);
}

/** Throws unless the policy lets this be completed. Returns the test that each suggestion must pass. */
export function judgeCompletion(
  policy: Policy,
  { ref, argument, known }: Omit<CompletionRequest, "signal">,
): (value: string) => boolean {
  const name = ref.type === "ref/prompt" ? ref.name : ref.uri;
  if (!(ref.type === "ref/prompt" ? policy.allowsPrompt : policy.allowsResource)(name)) throw notOnOffer(name);
  const patterns = policy.unlisted.repositories;
  if (!patterns) return () => true;
  if (argument.name === "owner")
    return (owner) => patterns.some((pattern) => pattern.startsWith(`${owner.toLowerCase()}/`));
  if (argument.name === "repo") return (repo) => allowsRepository(patterns, `${known.owner}/${repo}`);
  if (IN_REPOSITORY.test(name) || known.repo !== undefined) requireAllowed(policy, known);
  return () => true;
}

function requireAllowed({ unlisted: { repositories } }: Policy, { owner, repo }: Record<string, string>): void {
  // One of GitHub's prompts takes `repo` as owner/name.
  if (!repositories || allowsRepository(repositories, owner === undefined ? `${repo}` : `${owner}/${repo}`)) return;
  throw argumentRejected([`\`owner\` and \`repo\` must name one of ${repositories.join(", ")}`]);
}
