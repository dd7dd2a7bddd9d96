import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { searchByKind } from "./issue-search.ts";

const SYNTAX = /[\w.-]+:(?:"[^"]*"|\S*)|\b(?:AND|OR|NOT)\b/g;

export const searchIssues: Handler<"search_issues"> = async (input, context) => {
  const { rest, web } = context.host;
  const isEnterpriseServer = rest.startsWith(`${web}/`);
  // Search by meaning has a third of the usual rate limit, so it is kept for queries that have words.
  const hasWords = /\p{L}/u.test(input.query.replaceAll(SYNTAX, ""));
  if (isEnterpriseServer || !hasWords) return searchByKind("issue", input, context);
  return searchByKind("issue", input, context, "semantic").catch((error: unknown) => {
    if (!(error instanceof Failure && error.code === "unauthenticated")) throw error;
    context.warn("Searching by meaning needs a token; these match the words.");
    return searchByKind("issue", input, context);
  });
};
