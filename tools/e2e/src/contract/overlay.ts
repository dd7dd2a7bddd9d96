import type { JsonSchema } from "@hubward/core";
import type { Description } from "./description.ts";

const parameters = (...names: string[]): { $ref: string }[] =>
  names.map((name) => ({ $ref: `#/components/parameters/${name}` }));

const SIMILAR_ISSUE: JsonSchema = {
  type: "object",
  required: ["issue", "score", "confidence", "likely_duplicate"],
  properties: {
    issue: { type: "object", required: ["number", "title", "state", "html_url"] },
    score: { type: "number", nullable: true },
    confidence: { type: "string" },
    likely_duplicate: { type: "boolean" },
  },
};

/** Routes that GitHub serves but has not published. All that is known of them is how its official server calls them. */
export const OVERLAY: Description["paths"] = {
  "/repos/{owner}/{repo}/issues/{issue_number}/semantically_similar": {
    get: {
      parameters: [
        ...parameters("owner", "repo", "issue-number", "page", "per-page"),
        { name: "threshold", in: "query", schema: { type: "number" } },
      ],
      responses: {
        200: {
          content: {
            "application/json": {
              schema: { type: "array", items: { anyOf: [SIMILAR_ISSUE, { $ref: "#/components/schemas/issue" }] } },
            },
          },
        },
      },
    },
  },
};
