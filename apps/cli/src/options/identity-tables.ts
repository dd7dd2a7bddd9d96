import { choice, httpUrl, list, text, variableName } from "./kinds.ts";
import type { Table } from "./table.ts";

// prettier-ignore
export const OIDC = {
  oidcIssuer: { kind: httpUrl, variable: "HUBWARD_OIDC_ISSUER", help: "The OpenID Connect issuer at which people sign in" },
  oidcAudience: { kind: text("AUDIENCE"), variable: "HUBWARD_OIDC_AUDIENCE", help: "The audience of access tokens, for an issuer that cannot make it PUBLIC_URL/mcp" },
  oidcScopes: { kind: list, variable: "HUBWARD_OIDC_SCOPES", help: "The scopes that hosts ask the issuer for; openid and email by default" },
  oidcNameClaim: { kind: text("CLAIM"), variable: "HUBWARD_OIDC_NAME_CLAIM", help: "The claim that names a person; by default email, which must be verified" },
  oidcGroupsClaim: { kind: text("CLAIM"), variable: "HUBWARD_OIDC_GROUPS_CLAIM", help: "The claim that lists a person's groups, such as realm_access.roles; groups by default" },
} satisfies Table;

// prettier-ignore
export const LINKING = {
  linkClientId: { kind: text("ID"), variable: "HUBWARD_LINK_CLIENT_ID", help: "The client id of a GitHub App, through which each person must link their own GitHub account" },
} satisfies Table;

// prettier-ignore
export const HOST_SIGN_IN = {
  signIn: { kind: choice("WAY", ["oauth", "key"]), help: "oauth (the default) has the host find the issuer, and key has it send a caller's key" },
  keyFrom: { kind: variableName, secret: true, help: "The variable that holds the key. By default VS Code asks for it, and other hosts read HUBWARD_CALLER_KEY" },
  clientId: { kind: text("ID"), help: "The host's client, for an issuer at which hosts cannot register by themselves" },
} satisfies Table;
