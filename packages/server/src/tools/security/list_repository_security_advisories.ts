import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toRepositoryAdvisory } from "./advisory.ts";

export const listRepositorySecurityAdvisories: Handler<"list_repository_security_advisories"> = async (
  { owner, repo, state, sort, direction },
  { github, page },
) => {
  const params = { owner, repo, state, sort, direction };
  return mapList(
    listOf(await github.page("GET /repos/{owner}/{repo}/security-advisories", params, page)),
    toRepositoryAdvisory,
  );
};
