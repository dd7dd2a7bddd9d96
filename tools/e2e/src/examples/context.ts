import type { Example } from "../harness/examples.ts";

export const examples: Example[] = [
  { tool: "get_me", args: {}, shows: { login: "maintainer", details: { company: "Acme" } } },
  { tool: "get_teams", args: {}, shows: { items: [{ org: "acme", teams: [{ slug: "core" }, { slug: "security" }] }] } },
  { tool: "get_team_members", args: { org: "acme", team_slug: "security" }, shows: { items: ["maintainer"] } },
];
