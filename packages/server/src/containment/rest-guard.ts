import { type RepositoryName, repositoryNotAllowed } from "@hubward/core/internal";
import type { Outgoing } from "@hubward/github/internal";
import type { Confinement } from "./confinement.ts";
import { confineSearch } from "./search-guard.ts";

/** Checks a request whose path matched, given the pattern's groups. */
type Rule = (groups: string[], request: Outgoing, confinement: Confinement) => void | Promise<void>;

const RULES: [RegExp, Rule][] = [
  [
    /^\/repos\/([^/]+)\/([^/]+)(.*)/,
    async ([owner = "", repo = "", rest = ""], request, confinement) => {
      confinement.require(`${owner}/${repo}`);
      await guardSecondRepository({ owner, repo }, rest, request, confinement);
    },
  ],
  // Where GitHub redirects for a repository that was renamed or an issue that was transferred.
  [
    /^\/repositories\/(\d+)/,
    async ([id], _, { github, require }) => {
      const { full_name } = await github.rest("GET /repositories/{repository_id}", { repository_id: Number(id) });
      require(full_name, "What this call names has moved, and");
    },
  ],
  [/^\/user\/starred\/([^/]+\/[^/]+)$/, ([name = ""], _, { require }) => require(name)],
  [
    /^\/notifications\/threads\/(\d+)/,
    async ([id], _, { github, require }) => {
      const { repository } = await github.rest("GET /notifications/threads/{thread_id}", { thread_id: Number(id) });
      require(repository.full_name, "This notification");
    },
  ],
  [
    /^\/(?:user|orgs\/([^/]+))\/repos$/,
    async ([organization], { writes, body }, confinement) => {
      if (writes) await requireNew(organization, String(body.name), confinement);
    },
  ],
  [
    /^\/search\/(?!users$)/,
    async (_, { query }, confinement) => {
      const advanced = query.get("advanced_search") === "true";
      query.set("q", await confineSearch(query.get("q") ?? "", confinement, { advanced }));
    },
  ],
];

/** A read of no one repository passes, and its rows are filtered. A write to none is refused. */
export async function guardRest(request: Outgoing, confinement: Confinement): Promise<void> {
  for (const [pattern, rule] of RULES) {
    const match = pattern.exec(request.path);
    if (match) return rule(match.slice(1), request, confinement);
  }
  if (request.writes) throw repositoryNotAllowed("This write", confinement.patterns);
}

/** The routes of one repository that can reach into another. */
async function guardSecondRepository(
  name: RepositoryName,
  rest: string,
  { method, body }: Outgoing,
  confinement: Confinement,
): Promise<void> {
  const { github, require } = confinement;
  const route = `${method} ${rest.replace(/\/\d+\//, "/N/")}`;
  if (route === "POST /forks") {
    await requireNew(textOf(body.organization), textOf(body.name) ?? name.repo, confinement);
  } else if (route === "POST /pulls" || route.startsWith("GET /compare/")) {
    const refs = textOf(body.head) ?? decodeURIComponent(rest.replace("/compare/", ""));
    for (const ref of refs.split(/\.{2,3}/)) {
      // `owner:branch` or `owner:repo:branch`. A fork has its parent's name unless one is given.
      const [owner, repo = name.repo] = ref.split(":").slice(0, -1);
      if (owner !== undefined) require(`${owner}/${repo}`);
    }
  } else if (route === "PUT /pulls/N/update-branch") {
    const { head } = await github.rest("GET /repos/{owner}/{repo}/pulls/{pull_number}", {
      ...name,
      pull_number: Number(rest.split("/")[2]),
    });
    require(head.repo?.full_name ?? "", "The pull request's branch");
  } else if (route === "POST /issues/N/sub_issues") {
    await confinement.requireIssueIn(name, Number(body.sub_issue_id));
  }
}

async function requireNew(
  organization: string | undefined,
  name: string,
  { github, require }: Confinement,
): Promise<void> {
  require(`${organization ?? (await github.rest("GET /user", {})).login}/${name}`);
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
