import { refused, type Reply } from "../rest/reply.ts";
import type { Call } from "../rest/route.ts";
import { canRead } from "../world/access.ts";
import { forbidden } from "../world/refusal.ts";
import { findRepository } from "../world/repositories.ts";
import { notAccessible, passesPermissions, passesScopes } from "../world/tokens.ts";
import { needsOfRoute } from "./route-needs.ts";

/** The refusal, with the header that says what would do, for a token that a route does not take. */
export function refuseToken({ world, viewer, method, params }: Call<string>, template: string): Reply | undefined {
  const needs = needsOfRoute(method, template);
  if (!viewer || !needs) return undefined;
  const { token } = viewer;
  const { permissions, scopes } = needs;
  const repository = findRepository(world, `${params.owner}/${params.repo}`);
  // What the token cannot see at all is not found.
  if (params.repo !== undefined && !(repository && canRead(viewer, repository))) return undefined;

  if (scopes && !passesScopes(token, ...scopes)) {
    const refusal = forbidden(`Missing the '${scopes[0]}' scope.`);
    return { ...refused(refusal), headers: { "x-accepted-oauth-scopes": scopes.join(", ") } };
  }
  if (needs.needsUser && token.type === "installation") return refused(notAccessible(token));
  const level = method === "GET" ? "read" : "write";
  const isPublic =
    level === "read" && repository?.isPrivate === false && permissions.length > 0 && !needs.isNeverPublic;
  if (isPublic || passesPermissions(token, level, ...permissions)) return undefined;
  const accepted = permissions.map((name) => `${name}=${level}`).join("; ");
  return { ...refused(notAccessible(token)), headers: accepted ? { "x-accepted-github-permissions": accepted } : {} };
}
