import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toRepositoryAdvisory } from "./advisory.ts";

export const listOrgRepositorySecurityAdvisories: Handler<"list_org_repository_security_advisories"> = async (
  { org, state, sort, direction },
  { github, page },
) => {
  const params = { org, state, sort, direction };
  return mapList(listOf(await github.page("GET /orgs/{org}/security-advisories", params, page)), toRepositoryAdvisory);
};
