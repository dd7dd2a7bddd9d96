import { type Route, route } from "../../rest/route.ts";
import { signedIn } from "../../rest/targets.ts";
import { codeIndex } from "./code.ts";
import { commitIndex } from "./commits.ts";
import { runSearch } from "./engine.ts";
import { issueIndex } from "./issues.ts";
import { repositoryIndex } from "./repositories.ts";
import { userIndex } from "./users.ts";

export const routes: Route[] = [
  route("GET /search/issues", (call) => {
    const wantsSemantic = call.query.search_type !== undefined;
    if (wantsSemantic) signedIn(call);
    const { json, headers } = runSearch(call, issueIndex, { advanced: call.query.advanced_search === "true" });
    // There is no semantic search here, and GitHub has a way of saying so.
    const lexical_fallback_reason = wantsSemantic ? ["service_unavailable" as const] : undefined;
    return { status: 200, headers, json: { ...json, search_type: "lexical" as const, lexical_fallback_reason } };
  }),

  route("GET /search/code", (call) => {
    signedIn(call);
    return runSearch(call, codeIndex);
  }),

  route("GET /search/commits", (call) => runSearch(call, commitIndex)),
  route("GET /search/repositories", (call) => runSearch(call, repositoryIndex)),
  route("GET /search/users", (call) => runSearch(call, userIndex)),
];
