import { schema } from "@octokit/graphql-schema";
import { parse, print, stripIgnoredCharacters, visit } from "graphql";
import { BANNER, type Output } from "./output.ts";

/**
 * GitHub's published GraphQL schema as a module for the sandbox. The package reads its schema from disk, which a bundle
 * cannot do; and without descriptions it is a quarter of the size, and that much quicker to load.
 */
export function generateGitHubSchema(): Output {
  const bare = visit(parse(schema.idl, { noLocation: true }), {
    Directive: () => null,
    DirectiveDefinition: () => null,
    StringValue: (_node, key) => (key === "description" ? null : undefined),
  });
  const definitions = bare.definitions.map((definition) => stripIgnoredCharacters(print(definition)));
  return {
    "packages/sandbox/src/generated/github-schema.ts": [
      `${BANNER}// From @octokit/graphql-schema (MIT licence), without descriptions and directives.`,
      `export const githubSchema: string = \`\n${definitions.join("\n")}\n\`;\n`,
    ].join("\n"),
  };
}
