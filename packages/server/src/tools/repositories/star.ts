import type { StarRepositoryOutput } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import type { Write } from "../../operation.ts";
import { ifExists } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";

export function setStar(starred: boolean): Write<RepositoryName, StarRepositoryOutput> {
  return async ({ owner, repo }, { github }) => {
    // The star's route answers 404 for a missing repository too, so the repository is read as well.
    const [{ full_name }, was = false] = await Promise.all([
      github.rest("GET /repos/{owner}/{repo}", { owner, repo }),
      ifExists(github.rest("GET /user/starred/{owner}/{repo}", { owner, repo }).then(() => true)),
    ]);
    const result = { full_name, starred };
    return {
      summary: starred ? "Add your star" : "Remove your star",
      change: { before: { starred: was }, after: { starred } },
      unchanged: was === starred ? result : undefined,
      undo: [inverse(starred ? "unstar_repository" : "star_repository", { owner, repo })],
      async commit(writer) {
        await writer.rest(`${starred ? "PUT" : "DELETE"} /user/starred/{owner}/{repo}`, { owner, repo });
        return result;
      },
    };
  };
}
