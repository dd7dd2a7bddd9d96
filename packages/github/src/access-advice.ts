import type { Advice } from "./errors.ts";
import { kindOf, scopesIn } from "./grants.ts";
import type { Headers } from "./reply.ts";

export const SET_A_TOKEN = "Set GITHUB_PERSONAL_ACCESS_TOKEN or run `gh auth login`, then restart.";
export const NEEDS_A_TOKEN: string = `This needs a token. ${SET_A_TOKEN}`;

interface Refusal {
  /** The method and path, or the path of a GraphQL field. */
  label: string;
  said: string;
  headers: Headers;
  token: string | undefined;
}

/** What the descriptions of Enterprise Server 3.17 to 3.19 lack, wholly or in some versions. */
const NEWER_ROUTES =
  /\/issues\/\d+\/(?:sub_issue|parent|dependencies|issue-field|semantically|artifacts)|\/pulls\/\d+\/artifacts|\/runs\/\d+\/timing|^\w+ \/(?:repos\/[^/]+|orgs|users)\/[^/]+\/(?:issue-types|issue-fields|security-advisories|code-quality|projectsV2)/;

export function forbidden(refusal: Refusal): Advice {
  const { said, headers, token } = refusal;
  if (/was archived/i.test(said))
    return { code: "forbidden", hint: "An admin can unarchive the repository in its settings." };
  // As for a merge, or an update of a branch, that brings in such a file.
  if (/create or update workflow/i.test(said))
    return { code: "forbidden", hint: "Give the token the scope workflow, or the permission workflows=write." };
  const hint = token
    ? (singleSignOn(headers) ?? wrongKind(refusal) ?? missingScope(refusal) ?? neededPermissions(refusal))
    : NEEDS_A_TOKEN;
  return { code: "forbidden", hint: hint ?? "The token or its account may not do this. Ask someone who has access." };
}

export function notFound(refusal: Refusal): Advice {
  const { headers, token } = refusal;
  const access = token
    ? (singleSignOn(headers) ?? newerFeature(refusal) ?? wrongKind(refusal) ?? missingScope(refusal) ?? hidden(refusal))
    : `Anything private needs a token. ${SET_A_TOKEN}`;
  return { code: "not_found", hint: `Check the names and numbers. ${access}` };
}

function singleSignOn(headers: Headers): string | undefined {
  const url = /^required;\s*url=(\S+)/.exec(headers["x-github-sso"] ?? "")?.[1];
  return url && `The organization uses single sign-on. Ask the user to authorize the token at ${url}`;
}

function newerFeature({ label, headers }: Refusal): string | undefined {
  const version = headers["x-github-enterprise-version"];
  if (version === undefined || !NEWER_ROUTES.test(label)) return undefined;
  return `If they are right, Enterprise Server ${version} lacks this feature, and no token changes that.`;
}

/** What no permission gives, although GitHub may name one. */
function wrongKind({ label, token }: Refusal): string | undefined {
  const kind = kindOf(token) ?? "scoped";
  if (kind === "scoped") return undefined;
  if (/^\w+ (?:\/repos\/[^/]+\/[^/]+)?\/(?:notifications|subscription)\b/.test(label))
    return "GitHub serves notifications only to a classic token, with the scope notifications or repo.";
  if (/^\w+ \/users\/[^/]+\/projectsV2/.test(label))
    return "GitHub serves a user's projects only to a classic token, with the scope read:project or project.";
  if (kind === "fine-grained" && label.endsWith("/check-runs"))
    return "A fine-grained token cannot read check runs. With the permission actions=read, it can read the jobs of Actions.";
  if (kind === "installation" && /^\w+ \/(?:user|gists)(?:\/|$)/.test(label))
    return "This is about the token's user, and an app's installation has none. It takes a personal access token.";
  return undefined;
}

/** Any one of the accepted scopes will do. */
function missingScope({ headers, token }: Refusal): string | undefined {
  const granted = scopesIn(headers, token);
  const accepted = listIn(headers["x-accepted-oauth-scopes"], ",");
  if (!granted || accepted.length === 0 || accepted.some((scope) => granted.includes(scope))) return undefined;
  return `The token may lack the scope ${accepted.join(" or ")}; it has ${granted.join(", ") || "none"}.`;
}

/** Semicolons separate alternatives, and commas the permissions that are needed together. */
function neededPermissions({ label, said, headers }: Refusal): string | undefined {
  const sets = listIn(headers["x-accepted-github-permissions"], ";").map((set) => listIn(set, ",").join(" and "));
  if (sets.length > 0) return `The token needs access to the repository and the permission ${sets.join(", or ")}.`;
  if (!/not accessible by/i.test(said)) return undefined;
  if (/projects?V2/i.test(label)) return PROJECTS;
  return "The token needs access to the repository, and a permission that covers this. Workflow files need workflows=write.";
}

const PROJECTS = "An organization's projects need the permission organization_projects, and a user's a classic token.";

/** Why this token might not see what is there. */
function hidden({ label, headers, token }: Refusal): string {
  const scopes = scopesIn(headers, token);
  const lacks = (...any: string[]): boolean => scopes !== undefined && !any.some((scope) => scopes.includes(scope));
  const hasPermissions = (kindOf(token) ?? "scoped") !== "scoped";
  if (/projects?V2/i.test(label)) {
    if (hasPermissions) return PROJECTS;
    if (lacks("project", "read:project"))
      return "A private project needs the scope read:project, which the token lacks.";
  } else if (hasPermissions) return "GitHub also says this of a private repository that the token was not given.";
  else if (lacks("repo")) return "A private repository needs the scope repo, which the token lacks.";
  if (lacks("workflow") && /^(?!GET)\w+ \/repos\/[^/]+\/[^/]+\/(?:git|contents|releases)\b/.test(label))
    return "GitHub also says this of a change to workflow files without the scope workflow, which the token lacks.";
  return "GitHub also says this when the token may not see it.";
}

function listIn(header: string | undefined, separator: string): string[] {
  return (header ?? "")
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
