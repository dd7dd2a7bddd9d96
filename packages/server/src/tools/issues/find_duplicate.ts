import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { issueNamed } from "./issue.ts";

export const findDuplicate: Handler<"find_duplicate"> = async (input, { github, page }) => {
  const params = { ...issueNamed(input), threshold: input.confidence_threshold };
  const candidates = await github.page(
    "GET /repos/{owner}/{repo}/issues/{issue_number}/semantically_similar",
    params,
    page,
  );
  return mapList(listOf(candidates), (candidate) => {
    // Where ranking is off, the route lists plain issues, which would pass for duplicates.
    if (!("issue" in candidate)) {
      throw new Failure("unavailable", "GitHub does not rank duplicates for this repository.", {
        hint: "Use `search_issues` with the issue's key words instead.",
      });
    }
    return { ...candidate, issue: { ...candidate.issue, url: candidate.issue.html_url } };
  });
};
