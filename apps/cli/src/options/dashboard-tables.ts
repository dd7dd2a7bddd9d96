import { groupNames, text } from "./kinds.ts";
import type { Table } from "./table.ts";

// prettier-ignore
export const TEAM_DASHBOARD = {
  oidcClientId: { kind: text("ID"), variable: "HUBWARD_OIDC_CLIENT_ID", help: "The dashboard's client at the issuer, which redirects to PUBLIC_URL/dashboard/callback" },
  oidcClientSecret: { kind: text("SECRET"), secret: true, variable: "HUBWARD_OIDC_CLIENT_SECRET", help: "That client's secret; prefer the variable" },
  reviewerGroups: { kind: groupNames, variable: "HUBWARD_REVIEWER_GROUPS", help: "The issuer's groups whose members may see the dashboard and review; none by default" },
  operatorGroups: { kind: groupNames, variable: "HUBWARD_OPERATOR_GROUPS", help: "Those whose members may also deny any call, and undo; none by default" },
} satisfies Table;
