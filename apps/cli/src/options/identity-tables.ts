import { httpUrl, list, text } from "./kinds.ts";
import type { Table } from "./table.ts";

// prettier-ignore
export const OIDC = {
  oidcIssuer: { kind: httpUrl, variable: "HUBWARD_OIDC_ISSUER", help: "The OpenID Connect issuer at which people sign in" },
  oidcAudience: { kind: text("AUDIENCE"), variable: "HUBWARD_OIDC_AUDIENCE", help: "The audience of access tokens, for an issuer that cannot make it PUBLIC_URL/mcp" },
  oidcScopes: { kind: list, variable: "HUBWARD_OIDC_SCOPES", help: "The scopes that hosts ask the issuer for; openid and email by default" },
  oidcNameClaim: { kind: text("CLAIM"), variable: "HUBWARD_OIDC_NAME_CLAIM", help: "The claim that names a person; by default email, which must be verified" },
  oidcGroupsClaim: { kind: text("CLAIM"), variable: "HUBWARD_OIDC_GROUPS_CLAIM", help: "The claim that lists a person's groups, such as realm_access.roles; groups by default" },
} satisfies Table;
