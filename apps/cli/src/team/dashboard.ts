import { assets } from "@hubward/dashboard";
import type { PolicyProxy, Records } from "@hubward/proxy";
import { createGatewayDashboard, type GatewayDashboard } from "@hubward/proxy/dashboard";
import { addressAt, isPrivateChannel } from "@hubward/proxy/identity";
import type { TEAM_DASHBOARD } from "../options/dashboard-tables.ts";
import type { LINKING, OIDC } from "../options/identity-tables.ts";
import type { TEAM } from "../options/proxy-tables.ts";
import type { Values } from "../options/table.ts";
import { oidcClientOf } from "./people.ts";

type Options = Values<typeof TEAM & typeof OIDC & typeof LINKING & typeof TEAM_DASHBOARD>;

interface Gateway {
  proxy: PolicyProxy;
  records: Records;
  log: (line: string) => void;
}

/** The gateway's own dashboard. It has one if people can reach it in private at a public address. */
export function createDashboard(values: Options, { proxy, records, log }: Gateway): GatewayDashboard | undefined {
  const { publicUrl, reviewerGroups, operatorGroups } = values;
  requireComplete(values);
  if (publicUrl === undefined) return undefined;
  if (!isPrivateChannel(publicUrl)) {
    log("The dashboard is not served: without https in --public-url, keys and sessions would be sent in the clear.");
    return undefined;
  }
  return createGatewayDashboard({
    records,
    assets,
    page: new URL(addressAt(publicUrl, "/dashboard/")),
    oidc: oidcClientOf(values),
    reviewerGroups,
    operatorGroups,
    // An operator undoes as a caller, so the policy judges each step, and someone else reviews it.
    openServer: ({ name, groups }) => proxy.serviceFor({ name, groups: groups?.length ? groups : undefined }),
    log,
  });
}

/** Each of these is idle without the next. */
function requireComplete({
  publicUrl,
  oidcIssuer,
  oidcClientId,
  reviewerGroups,
  operatorGroups,
  linkClientId,
}: Options): void {
  const hasGroups = Boolean(reviewerGroups?.length) || Boolean(operatorGroups?.length);
  if (hasGroups && !oidcClientId)
    throw new Error(
      "--reviewer-groups and --operator-groups are for people who sign in, which needs --oidc-client-id.",
    );
  if (oidcClientId && !(oidcIssuer && publicUrl))
    throw new Error("--oidc-client-id needs --oidc-issuer, and --public-url for the issuer to send people back to.");
  if (oidcClientId && !hasGroups && !linkClientId)
    throw new Error("Nobody who signs in would see the dashboard. Give --reviewer-groups or --operator-groups.");
}
