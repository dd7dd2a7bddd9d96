import type { Page, Position } from "@hubward/github";
import type { IssueArtifactJson } from "@hubward/github/internal";
import type { Handler } from "../../operation.ts";
import { listOf } from "../shared/lists.ts";
import { addressOf, readIssueArtifact } from "./issue-artifact.ts";
import { explainNotFound } from "./rollout.ts";

export const issueArtifactRead: Handler<"issue_artifact_read"> = {
  async list({ owner, repo, issue_number, type }, { github, page: { size, position } }) {
    const params = { owner, repo, issue_number, type };
    const read = (at: Position): Promise<Page<IssueArtifactJson[]>> =>
      github
        .page("GET /repos/{owner}/{repo}/issues/{issue_number}/artifacts", params, { size, position: at })
        .catch(explainNotFound);

    const page = Number(position?.page ?? 1);
    const { data, next } = await read({ page: String(page) });
    // This route may send no `Link`. Then only a look at the following page tells whether a full one is the last.
    const following = { page: String(page + 1) };
    const goesOn = next !== undefined || (data.length >= size && (await read(following)).data.length > 0);
    return { ...listOf({ data, next: goesOn ? following : undefined }), page, perPage: size };
  },

  get: async (input, { github }) => ({ artifact: await readIssueArtifact(github, addressOf(input)) }),
};
