import { GraphQLError } from "graphql";
import { Refusal } from "../world/refusal.ts";

const TYPES: Record<number, string> = { 403: "FORBIDDEN", 404: "NOT_FOUND" };

/** An error of one of GitHub's types that no HTTP status stands for. */
export function typedError(type: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { type } });
}

/** GitHub puts `type` beside `message`. Errors in the document, and the sandbox's own failures, have none. */
export function formatError({ originalError, extensions, path, locations, message }: GraphQLError): object {
  return originalError instanceof Refusal
    ? { type: TYPES[originalError.status] ?? "UNPROCESSABLE", path, locations, message: originalError.reason }
    : { type: extensions.type, path, locations, message };
}
