import { Failure } from "@hubward/core/internal";
import { GitHubError } from "@hubward/github";

/** GitHub switches these routes on by repository, and its 404 does not say which of three things is the matter. */
export function explainNotFound(error: unknown): never {
  if (!(error instanceof GitHubError) || error.status !== 404 || error.hint?.includes("Enterprise Server")) throw error;
  throw new Failure("not_found", error.message, {
    hint: "It may not exist, the token may not see it, or GitHub may not offer artifacts in this repository: the answer is the same for all three. Check the numbers and the token's access first.",
  });
}
