import {
  allowsRepository,
  isObject,
  type JsonObject,
  operationOf,
  type RepositoryPatterns,
  repositoryOf,
} from "@hubward/core/internal";
import { climbs } from "../policy/globs.ts";
import { argumentRejected, type Call } from "./call.ts";
import { confineSearch } from "./search.ts";

/** Arguments that a server puts into the path of a URL. */
const IN_URLS = /^(owner|repo|path|ref|sha|branch|tag|name|base|head|ghsaId|\w+_(id|sha|branch|ref))$/;

/** The repository that a call names, as `owner/name` in lower case. Another server's tool may name one as GitHub's do. */
export function homeOf({ github, facts }: Pick<Call, "github" | "facts">): string | undefined {
  const { owner, repo } = (github && !github.target?.link ? repositoryOf(github, facts) : facts) ?? {};
  return fullName(owner, repo);
}

/** Where a write leaves what it writes, if that is a repository. */
export function destinationOf(call: Call): string | undefined {
  const destination = call.github?.target?.destination;
  if (destination) return fullName(call.facts[destination[0]], call.facts[destination[1]]);
  return call.toolsets.includes("projects") ? undefined : homeOf(call);
}

/** Whether a call may show the content of repositories other than the one it names. */
export function spansRepositories(call: Call): boolean {
  return call.github !== undefined && !isPlaceless(call) && (isSearch(call) || destinationOf(call) === undefined);
}

function isSearch({ github }: Call): boolean {
  return github?.searchesRepositories ?? false;
}

/** Whether `repositories` could allow the call. */
export function canBeConfined(call: Call): boolean {
  return isPlaceless(call) || isSearch(call) || destinationOf(call) !== undefined;
}

export function isPlaceless({ github, facts }: Call): boolean {
  return github?.showsNoRepository ?? (github?.target?.link !== undefined && facts.kind === "skill");
}

export function idsIn({ github, facts }: Call): string[] {
  const name = github?.target?.id;
  return name !== undefined && name in facts ? [String(facts[name])] : [];
}

/** The ids that an answer places in the call's repository. Only members count, never an id in somebody's text. */
export function idsShownBy({ github, facts }: Call, answer: () => unknown): string[] {
  if (!github || !operationOf(github, facts).showsIds) return [];
  const nodeIds = (value: unknown): string[] =>
    Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, member]: [string, unknown]) =>
      key === "id" && typeof member === "string" ? [member] : nodeIds(member),
    );
  const value = answer();
  return [...(isObject(value) && typeof value.id === "number" ? [String(value.id)] : []), ...nodeIds(value)];
}

/** Throws if a server that puts the arguments into a URL might reach another place than the one they seem to name. */
export function requirePlainPlace(call: Call): void {
  const climbing = Object.entries(call.args).find(
    ([key, value]) => IN_URLS.test(key) && typeof value === "string" && climbs(value),
  );
  if (climbing) throw argumentRejected([`\`${climbing[0]}\` must have no \`..\` part`]);
  const home = homeOf(call);
  if (home !== undefined && !/^[\w.-]+\/[\w.-]+$/.test(home))
    throw argumentRejected([`${home} is not the plain name of a repository`]);
}

/** The arguments to send so that the call stays within `patterns`. Throws if it leaves them, or cannot be placed. */
export function confine(
  call: Call,
  patterns: RepositoryPatterns,
  homeOfId: (id: string) => string | undefined,
): JsonObject {
  const { name, args } = call;
  requirePlainPlace(call);
  if (isPlaceless(call)) return args;
  const allowed = `The policy allows only: ${patterns.join(", ")}.`;

  if (!canBeConfined(call)) {
    throw argumentRejected(
      [`This call of ${name} cannot be placed in a repository`],
      `${allowed} Name one if the tool lets you; otherwise tell the user.`,
    );
  }
  const unplaced = idsIn(call).find((id) => homeOfId(id) === undefined);
  if (unplaced !== undefined) {
    throw argumentRejected(
      [`The id ${unplaced} cannot be placed in a repository`],
      "First read the thread, comment or issue that has this id, then call again.",
    );
  }
  const touched = [homeOf(call), destinationOf(call), ...alsoNamed(call), ...idsIn(call).map(homeOfId)];
  const outside = touched.find(
    (one) => one !== undefined && (/\*|\/\.+$/.test(one) || !allowsRepository(patterns, one)),
  );
  if (outside !== undefined)
    throw argumentRejected(
      [`${outside} is not among the allowed repositories`],
      `${allowed} Tell the user; do not look for another way.`,
    );

  return isSearch(call)
    ? { ...args, query: confineSearch(typeof args.query === "string" ? args.query : "", patterns, homeOf(call)) }
    : args;
}

/** A second repository: a related issue's, or a fork's in `owner:branch` or `owner:repo:branch`. */
export function alsoNamed({ name, facts }: Call): (string | undefined)[] {
  const { owner, repo, related_owner = owner, related_repo = repo, base, head } = facts;
  const refs = name === "list_pull_requests" ? [] : [base, head].filter((ref) => typeof ref === "string");
  const forks = refs.flatMap((ref) => ref.split(/\.{2,}/)).map((ref) => ref.split(":").slice(0, -1));
  return [fullName(related_owner, related_repo), ...forks.map(([forker, fork]) => fullName(forker, fork ?? repo))];
}

function fullName(owner: unknown, repo: unknown): string | undefined {
  return typeof owner === "string" && typeof repo === "string" ? `${owner}/${repo}`.toLowerCase() : undefined;
}
