import { type Route, route } from "../../rest/route.ts";
import { signedIn } from "../../rest/targets.ts";
import { enterpriseVersion } from "../../world/edition.ts";
import { codeIndex } from "./code.ts";
import { commitIndex } from "./commits.ts";
import { runSearch } from "./engine.ts";
import { issueIndex } from "./issues.ts";
import { repositoryIndex } from "./repositories.ts";
import { userIndex } from "./users.ts";

export const routes: Route[] = [
  route("GET /search/issues", (call) => {
    const { q = "", search_type: asked } = call.query;
    const isKnown = (asked === "semantic" || asked === "hybrid") && !enterpriseVersion(call.world);
    if (isKnown) signedIn(call);
    const hasWords = q.replaceAll(/[\w.-]+:(?:"[^"]*"|\S*)/g, "").trim() !== "";
    const search_type: "lexical" | "semantic" | "hybrid" = isKnown && hasWords ? asked : "lexical";
    // Meaning is found in what an issue is about, so a word that only a comment has is missed.
    const { comments: _, ...subject } = issueIndex.texts;
    const index = search_type === "semantic" ? { ...issueIndex, texts: subject } : issueIndex;
    const { json, headers } = runSearch(call, index, { advanced: call.query.advanced_search === "true" });
    const lexical_fallback_reason = isKnown && !hasWords ? ["no_text_terms" as const] : undefined;
    return { status: 200, headers, json: { ...json, search_type, lexical_fallback_reason } };
  }),

  route("GET /search/code", (call) => {
    signedIn(call);
    return runSearch(call, codeIndex);
  }),

  route("GET /search/commits", (call) => runSearch(call, commitIndex)),
  route("GET /search/repositories", (call) => runSearch(call, repositoryIndex)),
  route("GET /search/users", (call) => runSearch(call, userIndex)),
];
