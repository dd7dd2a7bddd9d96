import { Failure } from "./failure.ts";
import { namesIn } from "./spelling.ts";

/** Repositories as `owner/name` in lower case, where `*` in the name stands for any characters. */
export type RepositoryPatterns = readonly string[];

const PATTERN = /^[\w.-]+\/[\w.*-]+$/;

/** What stands before the owner in a mention, or in an address on the web or for git. */
const BEFORE_OWNER = /^(?:@|\w+:\/\/[^/]+\/|git@[^:]+:|[\w-]+(?:\.[\w-]+)+\/)/;

export function parseRepositoryPatterns(patterns: string[]): RepositoryPatterns {
  return namesIn(patterns).map((typed) => {
    // No repository's name ends in .git, so such a pattern would match nothing.
    const pattern = typed
      .toLowerCase()
      .replace(BEFORE_OWNER, "")
      .replace(/(?<=\w)(?:\.git)?\/?$/, "");
    if (PATTERN.test(pattern)) return pattern;
    // A link to a folder or an issue is not taken for its whole repository.
    const advice = /^[\w-]+\/[\w.*-]+(?=\/)/.exec(pattern)?.[0] ?? "owner/name, or owner/* for all of an owner's";
    throw new Error(`"${typed}" is no repository pattern: write ${advice}.`);
  });
}

export function allowsRepository(patterns: RepositoryPatterns, fullName: string): boolean {
  // A name can come from a search query, where `repo:acme/app,other` might mean two.
  if (!PATTERN.test(fullName) || /(?:^|\/)\.\.?(?:\/|$)/.test(fullName)) return false;
  const name = fullName.toLowerCase();
  return patterns.some((pattern) => pattern === name || matchesStars(pattern, name));
}

/** Each piece between two stars takes its first place, so nothing is ever tried again. */
function matchesStars(pattern: string, name: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined || !name.startsWith(first)) return false;
  let end = first.length;
  for (const piece of pieces) {
    const at = name.indexOf(piece, end);
    if (at < 0) return false;
    end = at + piece.length;
  }
  return name.slice(end).endsWith(last);
}

/** What both allow. Where two globs merely overlap, neither is kept, which errs on the narrow side. */
export function narrowRepositories(outer: RepositoryPatterns, inner: RepositoryPatterns): RepositoryPatterns {
  return [
    ...new Set([
      ...inner.filter((one) => allowsRepository(outer, one)),
      ...outer.filter((one) => allowsRepository(inner, one)),
    ]),
  ];
}

export function repositoryNotAllowed(what: string, patterns: RepositoryPatterns): Failure {
  return new Failure("repo_not_allowed", `${what} is outside the repositories that this server may use.`, {
    hint: `It is confined to: ${patterns.join(", ") || "none"}. Tell the user; do not look for another way.`,
  });
}
