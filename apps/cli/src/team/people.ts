import { isIPv6 } from "node:net";
import { addressAt, type OidcClient, ResourceServer } from "@hubward/proxy/identity";
import type { TEAM_DASHBOARD } from "../options/dashboard-tables.ts";
import type { OIDC } from "../options/identity-tables.ts";
import type { TEAM } from "../options/proxy-tables.ts";
import type { Values } from "../options/table.ts";

/** What a gateway needs to serve people who sign in. */
export interface People {
  resource: ResourceServer;
  /** Tells it the endpoint that the gateway has got, which is its address unless `--public-url` gives one. */
  listensAt(url: string): void;
}

export function createPeople(
  issuer: string,
  { host, port }: { host: string; port: number },
  values: Values<typeof OIDC & typeof TEAM>,
): People {
  let ownUrl = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const publicUrl = (): string => addressAt(values.publicUrl ?? ownUrl, "");
  const names = { nameClaim: values.oidcNameClaim, groupsClaim: values.oidcGroupsClaim };
  return {
    resource: new ResourceServer({
      issuer,
      publicUrl,
      audience: values.oidcAudience,
      scopes: values.oidcScopes,
      ...names,
    }),
    listensAt: (url) => void (ownUrl = new URL(url).origin),
  };
}

/** The client as which the gateway's pages sign people in, if it has one. */
export function oidcClientOf(values: Values<typeof OIDC & typeof TEAM_DASHBOARD>): OidcClient | undefined {
  const { oidcIssuer: issuer, oidcClientId: clientId, oidcClientSecret: clientSecret } = values;
  if (!issuer || !clientId) return undefined;
  return { issuer, clientId, clientSecret, nameClaim: values.oidcNameClaim, groupsClaim: values.oidcGroupsClaim };
}
