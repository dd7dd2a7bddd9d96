import { expect, test } from "vitest";
import { PAGE, startDesk } from "./desk.ts";

const ANYONE = ["anonymous", "caller's key", "caller's token", "non-reviewer", "reviewer", "operator"];
/** A header that is no reviewer's key is refused outright. */
const BROWSERS = ["anonymous", "non-reviewer", "reviewer", "operator"];
const REVIEWERS = ["reviewer", "operator"];
const OPERATORS = ["operator"];

const WHO_MAY = {
  "GET /dashboard": ANYONE,
  "GET /dashboard/": ANYONE,
  "GET /dashboard/sign-in": ANYONE,
  "GET /dashboard/callback": ANYONE,
  "GET /dashboard/api/session": BROWSERS,
  "POST /dashboard/api/session": BROWSERS,
  "DELETE /dashboard/api/session": BROWSERS,
  "GET /dashboard/api/overview": REVIEWERS,
  "GET /dashboard/api/activity": REVIEWERS,
  "GET /dashboard/api/activity/choices": REVIEWERS,
  "GET /dashboard/api/activity/:line/earlier-policy": REVIEWERS,
  "GET /dashboard/api/abilities": REVIEWERS,
  "GET /dashboard/api/policies": REVIEWERS,
  "GET /dashboard/api/approvals": REVIEWERS,
  "GET /dashboard/api/approvals/:id": REVIEWERS,
  "POST /dashboard/api/approvals/:id": REVIEWERS,
  "GET /dashboard/api/changes": REVIEWERS,
  "GET /dashboard/api/changes/:id": REVIEWERS,
  "GET /dashboard/api/marks": REVIEWERS,
  "DELETE /dashboard/api/marks": OPERATORS,
  "POST /dashboard/api/changes/:id/undo-preview": OPERATORS,
  "POST /dashboard/api/undos/:id": OPERATORS,
};

const MIDDLEWARE = ["ALL /dashboard/*", "ALL /dashboard/api/*"];
const bearer = (secret) => ({ authorization: `Bearer ${secret}` });

test("every route of the gateway's dashboard lets in whom it should, and nobody else", async () => {
  const { replicas, keys, issuer, newBrowser } = await startDesk();
  const routes = new Set(replicas[0].routes.routes.map(({ method, path }) => `${method} ${path}`));
  expect([...routes].toSorted()).toEqual([...Object.keys(WHO_MAY), ...MIDDLEWARE].toSorted());

  const add = (role) => keys.add({ name: role, role, groups: ["reviewers", "operators"] });
  const [caller, reviewer, operator] = [await add("caller"), await add("reviewer"), await add("operator")];
  // Even a reviewer's agent holds a token that opens nothing here.
  const { access_token, id_token } = await issuer.tokens("bob", new URL("/mcp", PAGE).href);
  const visitors = [
    { who: "anonymous" },
    { who: "caller's key", headers: bearer(caller) },
    { who: "caller's token", headers: bearer(access_token) },
    { who: "caller's token", headers: bearer(id_token) },
    { who: "non-reviewer", account: "alice" },
    { who: "reviewer", account: "bob" },
    { who: "reviewer", headers: bearer(reviewer) },
    { who: "operator", account: "dave" },
    { who: "operator", headers: bearer(operator) },
  ];
  const [found, expected] = [[], []];
  for (const { who, account, headers } of visitors) {
    const browser = newBrowser();
    for (const [route, allowed] of Object.entries(WHO_MAY)) {
      const [method, path] = route.split(" ");
      if (account && !browser.cookies.has("__Host-hubward-session")) await browser.signIn(account);
      const body = method === "POST" ? { key: reviewer, verdict: "approved", digest: "" } : undefined;
      const { status } = await browser.send(method, path.replace(":id", "0a"), { headers, body });
      // Signing in with the key has made them someone else.
      if (route === "POST /dashboard/api/session") browser.cookies.clear();
      found.push(`${who}, ${route}: ${status === 401 || status === 403 ? "refused" : "let in"}`);
      expected.push(`${who}, ${route}: ${allowed.includes(who) ? "let in" : "refused"}`);
    }
  }
  expect(found).toEqual(expected);
  // No route makes or changes a key.
  expect((await keys.list()).map(({ name, rotated_at }) => rotated_at ?? name)).toEqual([
    "caller",
    "operator",
    "reviewer",
  ]);
});

test.for([
  ["get", "/dashboard/api/new", 403],
  ["get", "/dashboard/api/changes/new", 403],
  ["all", "/dashboard/api/new", 404],
])("a route that is added by %s at %s is refused even to an operator", async ([method, path, status]) => {
  const { replicas, keys, newBrowser } = await startDesk();
  for (const { routes } of replicas) routes[method](path, (c) => c.text("secret"));
  const headers = bearer(await keys.add({ name: "root", role: "operator" }));
  expect((await newBrowser().send("GET", path, { headers })).status).toBe(status);
});
