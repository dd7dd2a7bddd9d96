import { Failure, type FailureCode, isObject, type JsonObject } from "@hubward/core/internal";
import type { Completion, CompletionRequest } from "@hubward/mcp";
import { mayShow } from "../call/offer.ts";
import type { CallerContext } from "../caller-context.ts";
import { promptsFor } from "./prompts.ts";
import { readAs } from "./read-as.ts";
import { templatesFor } from "./templates.ts";

/** The rows of a tool's first page, or its one answer. */
type Rows = (tool: string, args?: JsonObject) => Promise<JsonObject[]>;
type Source = (typed: string, known: Record<string, string>, rows: Rows) => Promise<unknown[]>;

const perPage = 100;
/** What could be part of a login or a repository's name, and so is no search syntax. */
const NAME = /^(?:\w[\w.-]*)?$/;
/** While a person is typing, these only mean that there is nothing to suggest. */
const NOTHING = new Set<FailureCode>(["invalid_arguments", "not_found", "unauthenticated", "forbidden"]);

function listed(tool: string, member: string, args: JsonObject = {}): Source {
  return async (_typed, { owner, repo }, rows) =>
    (await rows(tool, { owner, repo, perPage, ...args })).map((row) => row[member]);
}

const SOURCES: Record<string, Source> = {
  async owner(typed, _known, rows) {
    const [me, memberships, others] = await Promise.all([
      rows("get_me"),
      rows("get_teams"),
      typed && NAME.test(typed) ? rows("search_users", { query: `${typed} in:login` }) : [],
    ]);
    return [...me, ...memberships, ...others].map(({ login, org }) => login ?? org);
  },
  async repo(typed, { owner = "" }, rows) {
    if (owner === "" || !NAME.test(owner)) return [];
    const query = `user:${owner} fork:true${typed && NAME.test(typed) ? ` ${typed} in:name` : ""}`;
    return (await rows("search_repositories", { query, perPage })).map(
      ({ full_name }) => String(full_name).split("/")[1],
    );
  },
  branch: listed("list_branches", "name"),
  tag: listed("list_tags", "name"),
  sha: listed("list_commits", "sha"),
  prNumber: listed("list_pull_requests", "number"),
  run_id: listed("actions_list", "id", { method: "list_workflow_runs" }),
  async path(typed, { owner, repo, branch, tag, sha, prNumber }, rows) {
    const ref =
      (branch && `refs/heads/${branch}`) ||
      (tag && `refs/tags/${tag}`) ||
      (prNumber && `refs/pull/${prNumber}/head`) ||
      sha;
    const entries = await rows("get_file_contents", {
      owner,
      repo,
      ref,
      path: typed.slice(0, typed.lastIndexOf("/") + 1),
    });
    return entries.map(({ type, path }) => (type === "dir" ? `${String(path)}/` : path));
  },
};

/** Suggestions come from the tools that list such things, so they are confined and counted as those tools' calls are. */
export async function complete(
  { ref, argument, known, signal }: CompletionRequest,
  context: CallerContext,
): Promise<Completion | undefined> {
  if (ref.type === "ref/prompt") {
    return (await promptsFor(context.offer).list()).some(({ name }) => name === ref.name) ? { values: [] } : undefined;
  }
  if (!templatesFor(context.offer).some(({ uriTemplate }) => uriTemplate === ref.uri)) return undefined;

  const { repos } = context.settings;
  if (repos && argument.name === "owner")
    return {
      values: matching(
        repos.map((pattern) => pattern.replace(/\/.*/, "")),
        argument,
      ),
    };

  let hasMore = false;
  const rows: Rows = async (name, args = {}) => {
    if (!mayShow(context.offer, name)) return [];
    try {
      const { shown, more } = await readAs(context, { name, arguments: args }, signal, { isForModel: false });
      hasMore ||= more !== undefined;
      return Array.isArray(shown.value.items) ? shown.value.items.filter(isObject) : [shown.value];
    } catch (error) {
      if (error instanceof Failure && NOTHING.has(error.code)) return [];
      throw error;
    }
  };
  const source = Object.hasOwn(SOURCES, argument.name) ? SOURCES[argument.name] : undefined;
  const candidates = (await source?.(argument.value, known, rows)) ?? [];
  return { values: matching(candidates.filter((value) => value !== undefined).map(String), argument), hasMore };
}

/** Names match anywhere, beginnings first, so that `1.2` finds `v1.2.0`. Numbers, SHAs and paths match from the start. */
function matching(candidates: string[], { name, value }: CompletionRequest["argument"]): string[] {
  const position = (candidate: string): number => candidate.toLowerCase().indexOf(value.toLowerCase());
  const inside = ["owner", "repo", "branch", "tag"].includes(name) ? candidates.filter((one) => position(one) > 0) : [];
  return [...new Set([...candidates.filter((one) => position(one) === 0), ...inside])];
}
