import type { Example } from "../harness/examples.ts";
import { APP, type Hub } from "../harness/hub.ts";
import { byPush, ONLY_ADDS, TWO_STATES } from "../harness/moves.ts";

async function starApp(hub: Hub): Promise<void> {
  await hub.github("PUT /user/starred/acme/app");
}

export const examples: Example[] = [
  {
    tool: "list_repository_collaborators",
    args: { ...APP, perPage: 1 },
    shows: { items: [{ login: "maintainer", role_name: "admin" }] },
  },
  {
    tool: "create_repository",
    args: { name: "notes" },
    shows: { full_name: "maintainer/notes", private: true },
    move: ONLY_ADDS,
    settleWith: { owner: "maintainer", repo: "notes" },
  },
  {
    tool: "fork_repository",
    args: APP,
    shows: { full_name: "maintainer/app", fork: true },
    move: ONLY_ADDS,
    settleWith: { owner: "maintainer" },
  },
  { tool: "delete_repository", args: APP, typed: "acme/app", shows: { full_name: "acme/app" }, move: byPush("main") },
  { tool: "list_starred_repositories", args: {}, given: starApp, shows: { items: [{ full_name: "acme/app" }] } },
  { tool: "star_repository", args: APP, shows: { starred: true }, move: TWO_STATES },
  { tool: "unstar_repository", args: APP, given: starApp, shows: { starred: false }, move: TWO_STATES },
];
