import { type Context, Hono, type MiddlewareHandler } from "hono";
import { type OidcClient, signInRoutes } from "../identity/browser-sign-in.ts";
import type { Records } from "../records/index.ts";
import { type Assets, dashboardApp, pageHeaders } from "./app.ts";
import { cookieOptions, openSession } from "./session.ts";
import { type OpenServer, Undoer } from "./undoer.ts";
import { ACTIONS, type Door, type Person, rolesOf, type Viewer } from "./viewer.ts";

export interface GatewayDashboardOptions {
  records: Records;
  assets: Assets;
  /** The page's address, as people reach it. It ends in a slash. */
  page: URL;
  /** Without it, only keys sign in. */
  oidc?: OidcClient;
  /** The issuer's groups whose members are reviewers, and operators. None by default. */
  reviewerGroups?: string[];
  operatorGroups?: string[];
  /** Must give a service behind the policy. Without it, nothing can be undone from the page. */
  openServer?: OpenServer;
  log: (line: string) => void;
}

export interface GatewayDashboard {
  url: string;
  /** All are under `/dashboard`. */
  routes: Hono;
  close(): Promise<void>;
}

const BASE = "/dashboard";

/** The dashboard as a gateway serves it, to reviewers and operators alone. */
export function createGatewayDashboard(options: GatewayDashboardOptions): GatewayDashboard {
  const { records, assets, page, oidc, openServer, log } = options;
  const undoer = new Undoer(records.changes, openServer);
  const door: Door = {
    cookie: { path: page.pathname, isSecure: page.protocol === "https:" },
    hasOidc: oidc !== undefined,
    admit: async (person) => admit(person, options),
  };
  // Strangers can cause errors too, and one of the store may name its address.
  function explain(error: Error): string {
    log(`The dashboard could not answer: ${String(error)}`);
    return "The gateway could not answer. Its error output has the cause.";
  }
  const routes = new Hono()
    .use(`${BASE}/*`, pageHeaders, ownPageOnly(page))
    .get(BASE, (c) => c.redirect(page))
    .route("/", dashboardApp(BASE, { records, assets, undoer, door, explain }));
  const signIn = (c: Context, person: Person): Promise<void> => openSession(c, records, door, { person });
  if (oidc) routes.route(BASE, signInRoutes(oidc, { page, cookie: cookieOptions(door), signIn, log }));
  return { url: page.href, routes, close: () => undoer.stop() };
}

function admit(
  person: Person | undefined,
  { reviewerGroups = [], operatorGroups = [] }: GatewayDashboardOptions,
): Viewer {
  if (!person) return { groups: [], roles: [], may: [], limit: "Sign in, or send a reviewer's key." };
  const { name, groups } = person;
  const isIn = (named: string[]): boolean => named.some((group) => groups.includes(group));
  const role = person.role ?? (isIn(operatorGroups) ? "operator" : isIn(reviewerGroups) ? "reviewer" : undefined);
  const known = { name, groups, roles: rolesOf(role) };
  if (role === "operator") return { ...known, may: [...ACTIONS] };
  if (role === "reviewer")
    return { ...known, may: ["see", "deny", "approve"], limit: "Only an operator may undo, or clear marks." };
  return {
    ...known,
    may: [],
    limit: `${name} is in no group of reviewers or operators. Ask whoever runs the gateway.`,
  };
}

/** The gateway lets in pages of all its allowed hosts, at any port. */
function ownPageOnly({ origin, href }: URL): MiddlewareHandler {
  return async (c, next) => {
    c.header("cache-control", "no-store");
    if ((c.req.header("origin") ?? origin) === origin) return next();
    return c.json({ error: `The dashboard answers only its own page, at ${href}` }, 403);
  };
}
