import { Refusal } from "@hubward/changes";
import type { Context, MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { Action, Env } from "./viewer.ts";

/** What each route of the API takes. One that is not here is refused to everyone. */
const ACCESS: Record<string, Action | "nothing"> = {
  "GET /session": "nothing",
  "POST /session": "nothing",
  "DELETE /session": "nothing",
  "GET /overview": "see",
  "GET /activity": "see",
  "GET /activity/choices": "see",
  "GET /activity/:line/earlier-policy": "see",
  "GET /abilities": "see",
  "GET /policies": "see",
  "GET /approvals": "see",
  "GET /approvals/:id": "see",
  "GET /changes": "see",
  "GET /changes/:id": "see",
  "GET /marks": "see",
  "DELETE /marks": "clear",
  // Approving takes more, which the route asks for once it knows the verdict.
  "POST /approvals/:id": "deny",
  // Even a preview reads GitHub with a credential that is not the viewer's.
  "POST /changes/:id/undo-preview": "undo",
  "POST /undos/:id": "undo",
};

export const guardRoutes: MiddlewareHandler<Env> = (c, next) => {
  const routes = matchedRoutes(c).filter(({ method }) => method !== "ALL");
  if (routes.length === 0) throw new Refusal("not_found", "The dashboard's API has no such route.");
  for (const { method, path } of routes) {
    const route = `${method} ${path.replace(/^.*?\/api(?=\/)/, "")}`;
    const action = ACCESS[route];
    if (action === undefined) throw new Refusal("forbidden", `Nobody has been given access to ${route}.`);
    if (action !== "nothing") requireAction(c, action);
  }
  return next();
};

export function requireAction(c: Context<Env>, action: Action): void {
  const { may, limit = "You may not do this." } = c.var.viewer;
  if (!may.includes(action)) throw new Refusal(c.var.isSignedIn ? "forbidden" : "unauthenticated", limit);
}
