import { Failure, splitFullName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Incoming } from "../call/call.ts";
import { ProjectVisibilityDocument } from "../generated/graphql.ts";
import { ifExists } from "../tools/shared/found.ts";
import { readLogin } from "../tools/shared/viewer.ts";

/** Whatever they write comes from the repository's own workflows or at a maintainer's request. */
const TRUSTED_BOTS = new Set(["github-actions[bot]", "copilot-pull-request-reviewer[bot]", "copilot-swe-agent[bot]"]);
/** What REST calls Copilot's bots. On an Enterprise Server, a person can have the name. */
const COPILOT = "copilot";

/** What lockdown and labels must know of repositories and authors. `undefined` means that GitHub would not say. */
export interface Lookups {
  isPrivate: (repository: string) => Promise<boolean | undefined>;
  /** Takes `project owner/number`. */
  isProjectPrivate: (project: string) => Promise<boolean | undefined>;
  /** Without a repository, only the caller is trusted. */
  isTrusted: (author: string, repository: string | undefined) => Promise<boolean>;
}

export function lookupsFor({ caller, store, settings }: Incoming, github: Reader): Lookups {
  const running = new Map<string, Promise<string | undefined>>();

  /** Answers are kept for each caller apart, since they depend on the token. Failures are not kept. */
  async function recall(key: string, ask: () => Promise<string | boolean>): Promise<string | undefined> {
    const known = await store.get(key);
    if (known !== undefined) return known;
    try {
      const answer = String(await ask());
      if (settings.accessCacheMs > 0) await store.put(key, answer, settings.accessCacheMs);
      return answer;
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  function once(question: string[], ask: () => Promise<string | boolean>): Promise<string | undefined> {
    const key = JSON.stringify(["access", caller.id, question.join(" ").toLowerCase()]);
    const answer = running.get(key) ?? recall(key, ask);
    running.set(key, answer);
    return answer;
  }

  const isPrivate: Lookups["isPrivate"] = async (repository) => {
    const answer = await once(
      ["private", repository],
      async () => (await github.rest("GET /repos/{owner}/{repo}", splitFullName(repository))).private,
    );
    return answer === undefined ? undefined : answer === "true";
  };

  async function canPush(username: string, repository: string): Promise<boolean> {
    const permission = await once(["permission", repository, username], async () => {
      const params = { ...splitFullName(repository), username };
      return (await github.rest("GET /repos/{owner}/{repo}/collaborators/{username}/permission", params)).permission;
    });
    return permission === "admin" || permission === "write";
  }

  async function isNoPerson(username: string): Promise<boolean> {
    const ask = async (): Promise<boolean> =>
      (await ifExists(github.rest("GET /users/{username}", { username })))?.type !== "User";
    return (await once(["bot", username], ask)) === "true";
  }

  return {
    isPrivate,
    async isProjectPrivate(project) {
      const [, login = "", number] = project.split(/[ /]/);
      const answer = await once(["private", project], async () => {
        const { repositoryOwner } = await github.graphql(ProjectVisibilityDocument, { login, number: Number(number) });
        return repositoryOwner?.projectV2?.public !== true;
      });
      return answer === undefined ? undefined : answer === "true";
    },
    async isTrusted(author, repository) {
      if (TRUSTED_BOTS.has(author.toLowerCase())) return true;
      if (author.toLowerCase() === COPILOT && (await isNoPerson(author))) return true;
      if (repository !== undefined && ((await isPrivate(repository)) || (await canPush(author, repository))))
        return true;
      const viewer = await once(["viewer"], () => readLogin(github));
      return viewer?.toLowerCase() === author.toLowerCase();
    },
  };
}
