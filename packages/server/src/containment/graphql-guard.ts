import { isObject, type JsonObject, repositoryNotAllowed, splitFullName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Outgoing } from "@hubward/github/internal";
import { NodePlacesDocument, type NodePlacesQuery } from "../generated/graphql.ts";
import { nodesOf } from "../tools/shared/lists.ts";
import type { Confinement } from "./confinement.ts";

/** GitHub's names for the members of an input that hold node ids. */
const ID_MEMBER = /^ids?$|Ids?$/;
const MAX_NODES = 100;

/** A GraphQL request is placed by its variables: `owner` with `repo`, and every node id among them. */
export async function guardGraphQL({ writes, body }: Outgoing, confinement: Confinement): Promise<void> {
  const variables = isObject(body.variables) ? body.variables : {};
  const { owner, repo } = variables;
  if (typeof owner === "string" && typeof repo === "string") await confinement.requireCurrent({ owner, repo });

  const committedTo = repositoryOfBranch(variables);
  if (committedTo) await confinement.requireCurrent(splitFullName(committedTo));

  const nodes = await resolve(idsIn(variables, String(body.query)), confinement.github);
  const repositories = nodes.flatMap((node) => repositoryOfNode(node) ?? []);
  for (const repository of repositories) confinement.require(repository, "An id in this call names something that");
  if (
    writes &&
    ((repositories.length === 0 && !committedTo) || nodes.some(({ __typename }) => __typename.startsWith("ProjectV2")))
  ) {
    throw repositoryNotAllowed("This write", confinement.patterns);
  }
}

/** A commit names its repository, and holds no ids. */
function repositoryOfBranch({ commit }: JsonObject): string | undefined {
  const name = isObject(commit) && isObject(commit.branch) ? commit.branch.repositoryNameWithOwner : undefined;
  return typeof name === "string" ? name : undefined;
}

function idsIn(variables: JsonObject, document: string): string[] {
  const declared = [...document.matchAll(/\$(\w+):\s*\[?ID\b/g)].map(([, name]) => name);
  function collect(value: unknown, isId: boolean): string[] {
    if (Array.isArray(value)) return value.flatMap((item) => collect(item, isId));
    if (isObject(value))
      return Object.entries(value).flatMap(([name, member]) => collect(member, ID_MEMBER.test(name)));
    return isId && typeof value === "string" ? [value] : [];
  }
  return [...new Set(Object.entries(variables).flatMap(([name, value]) => collect(value, declared.includes(name))))];
}

type Node = NonNullable<NodePlacesQuery["nodes"][number]>;

/** An id that GitHub does not know gives no node here, and fails the request itself too. */
async function resolve(ids: string[], github: Reader): Promise<Node[]> {
  if (ids.length === 0) return [];
  const nodes = nodesOf(await github.graphql(NodePlacesDocument, { ids: ids.slice(0, MAX_NODES) }));
  return [...nodes, ...(await resolve(ids.slice(MAX_NODES), github))];
}

function repositoryOfNode(node: Node): string | undefined {
  if ("nameWithOwner" in node) return node.nameWithOwner;
  if ("repository" in node) return node.repository.nameWithOwner;
  return "discussion" in node ? node.discussion?.repository.nameWithOwner : undefined;
}
