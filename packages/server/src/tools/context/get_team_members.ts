import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";

export const getTeamMembers: Handler<"get_team_members"> = async ({ org, team_slug }, { github, page }) => {
  const members = await github.page(
    "GET /orgs/{org}/teams/{team_slug}/members",
    { org, team_slug },
    { ...page, size: 100 },
  );
  return mapList(listOf(members), ({ login }) => login);
};
