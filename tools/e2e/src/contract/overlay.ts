import type { JsonSchema } from "@hubward/core/internal";
import type { Description, Operation, Parameter, Payload } from "./description.ts";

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

const STRING: JsonSchema = { type: "string" };
const INTEGER: JsonSchema = { type: "integer" };
const component = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });
const nullable = (schema: JsonSchema): JsonSchema => ({ ...schema, nullable: true });
const listOf = (items: JsonSchema): JsonSchema => ({ type: "array", items });
const object = (properties: Record<string, JsonSchema>, required = Object.keys(properties)): JsonSchema => ({
  type: "object",
  properties,
  required,
});
const json = (schema: JsonSchema): Payload => ({ required: true, content: { "application/json": { schema } } });
const inPath = (name: string, schema: JsonSchema): Parameter => ({ name, in: "path", schema });
const inQuery = (name: string, schema: JsonSchema): Parameter => ({ name, in: "query", schema });

const ISSUE = parameters("owner", "repo", "issue-number");
const ISSUE_ARTIFACT_AT = [...ISSUE, inPath("artifact_number", INTEGER)];
const ISSUE_ARTIFACT_TYPE: JsonSchema = { type: "string", enum: ["generic", "link", "plan", "embedded_html"] };
const ISSUE_ARTIFACT = object({ id: INTEGER, number: INTEGER, type: STRING, name: STRING, body: STRING });

const PULL = [inPath("repository_id", INTEGER), ...parameters("pull-number")];
const PULL_ARTIFACT_AT = [...PULL, inPath("name", STRING)];
const PULL_ARTIFACT = object({
  id: { anyOf: [STRING, INTEGER] },
  number: INTEGER,
  name: STRING,
  body: STRING,
  commit_oid: nullable(STRING),
  creator: nullable(object({ login: STRING, id: INTEGER })),
  created_at: nullable(STRING),
  updated_at: nullable(STRING),
});

const REFUSALS: Operation["responses"] = { 403: {}, 422: {} };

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
  "/repos/{owner}/{repo}/issues/{issue_number}/artifacts": {
    get: {
      parameters: [...ISSUE, ...parameters("page", "per-page"), inQuery("type", ISSUE_ARTIFACT_TYPE)],
      responses: { 200: json(listOf(ISSUE_ARTIFACT)) },
    },
    post: {
      parameters: ISSUE,
      requestBody: json(object({ type: ISSUE_ARTIFACT_TYPE, name: STRING, body: STRING })),
      responses: { 201: json(ISSUE_ARTIFACT), ...REFUSALS },
    },
  },
  "/repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}": {
    get: { parameters: ISSUE_ARTIFACT_AT, responses: { 200: json(object({ artifact: ISSUE_ARTIFACT })) } },
    patch: {
      parameters: ISSUE_ARTIFACT_AT,
      requestBody: json(object({ name: STRING, body: STRING }, [])),
      responses: { 200: json(ISSUE_ARTIFACT), ...REFUSALS },
    },
    delete: { parameters: ISSUE_ARTIFACT_AT, responses: { 204: {}, ...REFUSALS } },
  },
  "/repositories/{repository_id}/pulls/{pull_number}/artifacts": {
    get: {
      parameters: [...PULL, ...parameters("page", "per-page"), inQuery("commit_oid", STRING)],
      responses: { 200: json(listOf(PULL_ARTIFACT)) },
    },
  },
  "/repositories/{repository_id}/pulls/{pull_number}/artifacts/{name}": {
    put: {
      parameters: PULL_ARTIFACT_AT,
      requestBody: json(object({ body: STRING, commit_oid: STRING }, ["body"])),
      responses: { 200: json(PULL_ARTIFACT), 201: json(PULL_ARTIFACT), ...REFUSALS },
    },
    delete: { parameters: PULL_ARTIFACT_AT, responses: { 204: {}, ...REFUSALS } },
  },
  // Published, but only the descriptions of Enterprise Cloud and Server have `severity` and the state `closed`.
  "/repos/{owner}/{repo}/code-scanning/alerts": {
    get: {
      parameters: [
        ...parameters("owner", "repo", "tool-name", "git-ref", "direction", "page", "per-page"),
        inQuery("sort", { type: "string", enum: ["created", "updated"] }),
        inQuery("state", component("code-scanning-alert-state-query")),
        inQuery("severity", component("code-scanning-alert-severity")),
      ],
      responses: { 200: json(listOf(component("code-scanning-alert-items"))), 403: {} },
    },
  },
};
