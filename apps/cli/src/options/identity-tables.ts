import { httpUrl, text } from "./kinds.ts";
import type { Table } from "./table.ts";

// prettier-ignore
export const OIDC = {
  oidcIssuer: { kind: httpUrl, variable: "HUBWARD_OIDC_ISSUER", help: "The OpenID Connect issuer at which people sign in" },
  oidcNameClaim: { kind: text("CLAIM"), variable: "HUBWARD_OIDC_NAME_CLAIM", help: "The claim that names a person; by default email, which must be verified" },
  oidcGroupsClaim: { kind: text("CLAIM"), variable: "HUBWARD_OIDC_GROUPS_CLAIM", help: "The claim that lists a person's groups, such as realm_access.roles; groups by default" },
} satisfies Table;
