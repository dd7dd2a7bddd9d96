import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { locatePull, toPullArtifact } from "./pull-artifact.ts";
import { explainNotFound } from "./rollout.ts";

export const pullRequestArtifactRead: Handler<"pull_request_artifact_read"> = {
  async list(input, { github, page }) {
    const params = { ...(await locatePull(github, input)), commit_oid: input.commit_oid.toLowerCase() };
    const artifacts = await github
      .page("GET /repositories/{repository_id}/pulls/{pull_number}/artifacts", params, page)
      .catch(explainNotFound);
    return {
      ...mapList(listOf(artifacts), toPullArtifact),
      page: Number(page.position?.page ?? 1),
      perPage: page.size,
      next_page: artifacts.next?.page === undefined ? undefined : Number(artifacts.next.page),
    };
  },
};
