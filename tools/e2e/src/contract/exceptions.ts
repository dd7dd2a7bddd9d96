import type { JsonSchema } from "@hubward/core/internal";
import type { Exchange } from "@hubward/sandbox";
import type { Description } from "./description.ts";

type Response = NonNullable<Exchange["response"]>;

/** What GitHub's general documentation promises for every route. */
export function isPromisedEverywhere({ status, headers, body }: Response): boolean {
  const namesLimit = headers["x-ratelimit-remaining"] === "0" || "retry-after" in headers;
  const rateLimited = (status === 403 || status === 429) && namesLimit;
  const refusesToken = status === 403 && /Resource not accessible by|Missing the .* scope/.test(body.toString());
  return refusesToken || [301, 302, 304, 307, 401, 404].includes(status) || rateLimited;
}

interface Exception {
  /** The operations it holds for. */
  operation: RegExp;
  /** The status or the media type that they may answer with although their schemas leave it out. */
  allows: number | RegExp;
  reason: string;
}

const EXCEPTIONS: Exception[] = [
  {
    operation: /^GET .*\/actions\/.*\/logs$/,
    allows: 410,
    reason: "Logs expire as artifacts do, whose route is described to answer so.",
  },
  {
    operation: /^POST .*\/workflows\/\{workflow_id\}\/dispatches$/,
    allows: 422,
    reason: "Its prose says that the workflow must have the trigger and the inputs, but no refusal is listed.",
  },
  {
    operation: /^GET .*\/(contents\/\{path\}|readme|git\/blobs\/\{file_sha\})$/,
    allows: /^application\/vnd\.github\.raw/,
    reason: "Their prose lists the raw media type.",
  },
  {
    operation: /^GET .*\/pulls\/\{pull_number\}$/,
    allows: /^application\/vnd\.github\.(diff|patch)/,
    reason: "Its prose lists the diff media type, and GitHub's page on media types adds the patch.",
  },
  {
    operation: /^GET .*\/compare\/\{base\}\.{3}\{head\}$/,
    allows: /^application\/vnd\.github\.diff/,
    reason: "Its prose lists the diff media type.",
  },
  {
    operation: /^(POST|PUT|PATCH|DELETE) \/repos\//,
    allows: 403,
    reason: "Any write can meet an archived repository or a missing role, but only some routes list the refusal.",
  },
  {
    operation: /^GET .*\/collaborators/,
    allows: 403,
    reason: "Their prose says that the caller needs push access.",
  },
  {
    operation: /^GET \/search\/commits$|^POST .*\/replies$/,
    allows: 422,
    reason: "They refuse a bad query or a blank body as their sibling routes are described to.",
  },
  {
    operation: /^PATCH .*\/(labels\/\{name\}|milestones\/\{milestone_number\})$/,
    allows: 422,
    reason: "A name that is taken is refused on renaming, as it is described to be on creating.",
  },
];

/** A pull request outlives its fork, and GitHub then sends `null` for a repository that its schemas require. */
export function correctSchemas(schemas: Record<string, JsonSchema>): void {
  for (const name of ["pull-request", "pull-request-simple"]) {
    const repository = schemas[name]?.properties?.head?.properties?.repo;
    if (repository) repository.nullable = true;
  }
}

export function isExcepted(operation: string, statusOrType: number | string): boolean {
  return EXCEPTIONS.some(
    ({ allows, ...exception }) =>
      exception.operation.test(operation) &&
      (typeof allows === "number" ? allows === statusOrType : allows.test(String(statusOrType))),
  );
}

/** The prose and an example of this route delete a file by making it null, which its schema forbids. */
export function correctRequests(paths: Description["paths"]): void {
  const edit = paths["/gists/{gist_id}"]?.patch?.requestBody?.content?.["application/json"]?.schema;
  Object.assign(edit?.properties?.files?.additionalProperties ?? {}, { nullable: true });
}
