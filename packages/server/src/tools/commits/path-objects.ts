import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { GraphQLDocument } from "@hubward/github/internal";

const AT_ONCE = 200;

/** A blob, or a tree if it has no size. */
export interface PathObject {
  sha: string;
  size?: number;
}

interface Objects {
  repository: Record<string, { __typename: string; oid: string; byteSize?: number } | null> | null;
}

/** What each `COMMIT:PATH` names, where that is a blob or a tree. */
export async function readPathObjects(
  github: Reader,
  { owner, repo }: RepositoryName,
  expressions: string[],
): Promise<Map<string, PathObject>> {
  const found = new Map<string, PathObject>();
  for (const left = [...new Set(expressions)]; left.length > 0;) {
    const some = left.splice(0, AT_ONCE);
    const variables = Object.fromEntries(some.map((expression, index) => [`at${index}`, expression]));
    const { repository } = await github.graphql(queryFor(Object.keys(variables)), { owner, repo, ...variables });
    for (const [name, expression] of Object.entries(variables)) {
      const object = repository?.[name];
      if (object && object.__typename !== "Commit") found.set(expression, { sha: object.oid, size: object.byteSize });
    }
  }
  return found;
}

/** GitHub has no field for a list of objects, so this query cannot stand in a `.graphql` file. */
function queryFor(names: string[]): GraphQLDocument<"query", Objects, Record<string, string>> {
  const variables = ["owner", "repo", ...names].map((name) => `$${name}:String!`);
  const fields = names.map((name) => `${name}:object(expression:$${name}){__typename oid ...on Blob{byteSize}}`);
  const text = `query PathObjects(${variables.join("")}){repository(owner:$owner name:$repo){${fields.join("")}}}`;
  return { kind: "query", name: "PathObjects", text };
}
