import { Failure, isObject, type JsonObject } from "@hubward/core/internal";
import { SET_A_TOKEN } from "./access-advice.ts";
import { suffixBots } from "./bots.ts";
import { GitHubError, OUTCOME_UNKNOWN, quote, unanswered } from "./errors.ts";
import { errorsIn, stringIn } from "./explain.ts";
import { adviseOnGraphQL, isGraphQLRateLimit } from "./graphql-advice.ts";
import type { Reply } from "./reply.ts";
import type { Request } from "./request.ts";
import type { Session } from "./session.ts";

/** An operation, as `pnpm generate` writes it from a `.graphql` file. */
export interface GraphQLDocument<Kind extends "query" | "mutation", Result, Variables> {
  kind: Kind;
  name: string;
  /** The operation, then the fragments that it uses. */
  text: string;
  /** Never set; it only carries the types. */
  signature?: (variables: Variables) => Result;
}

export interface GraphQLOptions {
  /** For the `GraphQL-Features` header. */
  features?: string[];
  /** Lets any field of a query fail, as null with a warning. Otherwise only the rows of a list may. */
  partial?: boolean;
}

type AnyDocument = Omit<GraphQLDocument<"query" | "mutation", unknown, unknown>, "signature">;

/** The operation's `data`. GitHub reports most GraphQL failures inside a 200. */
export async function runGraphQL(
  session: Session,
  document: AnyDocument,
  variables: unknown,
  { features = [], partial = false }: GraphQLOptions = {},
): Promise<JsonObject> {
  const request = graphqlRequest(session.host.graphql, document, variables, features);
  if (session.token === undefined) {
    throw new Failure("unauthenticated", "This uses GitHub's GraphQL API, which needs a token.", { hint: SET_A_TOKEN });
  }
  return session.exchange(request, (reply) => readData(session, request, reply, partial));
}

function readData(session: Session, request: Request, reply: Reply, partial: boolean): JsonObject {
  const json = session.json(request, reply);
  const data = isObject(json) && isObject(json.data) ? json.data : undefined;
  const errors = errorsIn(json);
  const isWrite = request.kind === "write";
  const fatal = errors.filter((error) => !data || !(isWrite ? followsWrite(error, data) : partial || isInRow(error)));

  const summarize = (some: JsonObject[]): string =>
    quote([...new Set(some.map((error) => stringIn(error, "message") ?? "no reason given"))].join("; "), session.token);
  if (data && fatal.length === 0) {
    if (errors.length > 0) session.warn(`GitHub left out part of the answer: ${summarize(errors)}`);
    suffixBots(data);
    return data;
  }

  const [cause] = fatal;
  const message = `GitHub could not complete ${request.label}: ${summarize(fatal) || "the reply has no data"}`;
  if (isWrite && data && wroteSome(fatal, data)) throw new GitHubError(reply.status, { message, ...OUTCOME_UNKNOWN });
  if (fatal.some(isGraphQLRateLimit)) throw session.rateLimited(reply, message);
  const advice = cause && adviseOnGraphQL(cause, reply.headers, session.token);
  throw new GitHubError(reply.status, { message, ...(advice ?? unanswered(request)) });
}

function graphqlRequest(
  url: string,
  { kind, name, text }: AnyDocument,
  variables: unknown,
  features: string[],
): Request {
  // The text decides too. No operation name is sent, so GitHub refuses a text that hides a second operation.
  const isQuery = kind === "query" && /^query\b/.test(text);
  return {
    label: `${isQuery ? "query" : "mutation"} ${name}`,
    kind: isQuery ? "read" : "write",
    method: "POST",
    url: new URL(url),
    headers: { accept: "application/json", ...(features.length > 0 && { "graphql-features": features.join(",") }) },
    body: JSON.stringify({ query: text, variables }),
  };
}

function pathOf(error: JsonObject): unknown[] {
  return Array.isArray(error.path) ? error.path : [];
}

function isInRow(error: JsonObject): boolean {
  return pathOf(error).some((step) => typeof step === "number");
}

/** An error below a mutation's own field is about reading its result, so the write was made. */
function followsWrite(error: JsonObject, data: JsonObject): boolean {
  const [field, ...below] = pathOf(error);
  return below.length > 0 && data[String(field)] != null;
}

/** Whether a mutation ran although the operation failed: it lost only its result, or it is another one than failed. */
function wroteSome(errors: JsonObject[], data: JsonObject): boolean {
  const paths = errors.map(pathOf);
  const failed = new Set(paths.map(([field]) => field));
  return (
    paths.some((path) => path.length > 1) ||
    Object.keys(data).some((field) => data[field] != null && !failed.has(field))
  );
}
