import { TeamsDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { connectionList, connectionPage, mapList, nodesOf } from "../shared/lists.ts";

export const getTeams: Handler<"get_teams"> = async (input, { github, page, warn }) => {
  const login = input.user ?? (await github.rest("GET /user", {})).login;
  const { user } = await github.graphql(TeamsDocument, { login, ...connectionPage(page) });
  return mapList(connectionList(found(user, `The user ${login}`).organizations), ({ login: org, teams }) => {
    const shown = nodesOf(teams);
    if (shown.length < teams.totalCount)
      warn(`Only ${shown.length} of ${teams.totalCount} teams in ${org} are listed.`);
    return { org, teams: shown };
  });
};
