import type { GitHub } from "@hubward/github";
import type { ScopeReport } from "@hubward/server/internal";
import { type Finding, ok, skipped, warning } from "./finding.ts";
import { FROM_GH, type Token } from "./token.ts";

const MAX_NAMED = 3;
const WITHOUT_SCOPES = /^(?:github_pat|ghs|ghu)_/;

export async function checkScopes(github: GitHub, { token, source }: Token, { tools }: ScopeReport): Promise<Finding> {
  const held = WITHOUT_SCOPES.test(token) ? undefined : await github.scopesOf(token);
  if (held === undefined)
    return skipped(
      "A fine-grained or app token has permissions instead of scopes. A call that lacks one is told which it needs.",
    );

  const lacks = ({ required_scopes, accepted_scopes, needs_all_scopes }: (typeof tools)[number]): string[] => {
    if (needs_all_scopes) return required_scopes.filter((scope) => !held.includes(scope));
    return accepted_scopes.some((scope) => held.includes(scope)) ? [] : required_scopes.slice(0, 1);
  };
  const hindered = tools.filter((tool) => lacks(tool).length > 0);
  if (hindered.length === 0) return ok("The token has the scopes for every tool on offer.");

  const missing = [...new Set(hindered.flatMap(lacks))].toSorted();
  const examples = hindered.slice(0, MAX_NAMED).map(({ name }) => name);
  const { name, web } = github.host;
  const add =
    source === FROM_GH
      ? `Run \`gh auth refresh --hostname ${name} --scopes ${missing.join(",")}\``
      : `Add ${missing.join(", ")} to the token at ${web}/settings/tokens`;
  return warning(
    `Without ${missing.join(", ")}, ${hindered.length} of ${tools.length} tools are hidden or reach only public data, such as ${examples.join(", ")}.`,
    `${add}, or offer fewer tools with --toolsets.`,
  );
}
