import { hash, randomBytes } from "node:crypto";
import { messageOf } from "@hubward/core/internal";
import { type Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import type { Accounts, AccountsOptions, Attempt } from "./accounts.ts";
import { type OidcClient, signInRoutes } from "./browser-sign-in.ts";
import { renderLinkPage, STYLE } from "./link-page.ts";
import { withoutPrefix } from "./person.ts";
import { Seal } from "./seal.ts";

export interface LinkRoutesOptions extends Omit<AccountsOptions, "store"> {
  accounts: Accounts;
  oidc: OidcClient;
  /** The page's address, as people reach it. It ends in a slash. */
  page: URL;
}

/** Who has signed in with this browser, and the visit to GitHub that they have begun. */
type Visit = { name: string; exp: number; attempt?: Attempt };

const BASE = "/github";
const COOKIE = "hubward-github";
const VISIT_SECONDS = 900;
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": `default-src 'none'; style-src 'sha256-${hash("sha256", STYLE, "base64")}'; frame-ancestors 'none'; base-uri 'none'`,
  // With less, a form's own request would name no origin.
  "referrer-policy": "same-origin",
};

/**
 * The page at which a person links their account. Its address is the same for all and proves nothing: one browser must
 * pass the issuer and then GitHub, so an address that is passed on can join neither's name to another's account.
 */
export function linkRoutes({ accounts, app, oidc, page, secrets, log }: LinkRoutesOptions): Hono {
  const seal = new Seal<Visit>(secrets, "visits");
  // The prefix keeps other hosts of the same site from setting the cookie.
  const cookie: CookieOptions = {
    httpOnly: true,
    ...(page.protocol === "https:" ? { prefix: "host", secure: true, path: "/" } : { path: page.pathname }),
  };
  const findVisit = (c: Context): Promise<Visit | undefined> => seal.open(getCookie(c, COOKIE, cookie.prefix) ?? "");
  const keepVisit = async (c: Context, visit: Visit): Promise<void> =>
    setCookie(c, COOKIE, await seal.seal(visit), { ...cookie, sameSite: "Lax", maxAge: VISIT_SECONDS });
  const back = (c: Context, notice?: string): Response =>
    c.redirect(new URL(notice ? `?notice=${notice}` : "", page), 303);
  const signIn = (c: Context, { name }: { name: string }): Promise<void> =>
    keepVisit(c, { name, exp: Math.floor(Date.now() / 1000) + VISIT_SECONDS });

  return new Hono()
    .use(`${BASE}/*`, async (c, next) => {
      for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
      const isOwn = ["GET", "HEAD"].includes(c.req.method) || c.req.header("origin") === page.origin;
      return isOwn ? next() : c.text(`Only the page at ${page.href} may ask this.`, 403);
    })
    .get(BASE, (c) => back(c))
    .get(`${BASE}/`, async (c) => {
      const [visit, notice] = [await findVisit(c), c.req.query("notice") ?? c.req.query("sign-in")];
      if (!visit && !notice) return c.redirect(new URL("sign-in", page));
      const link = visit && (await accounts.findLink(visit.name));
      return c.html(renderLinkPage({ name: visit && withoutPrefix(visit.name), login: link?.login, notice }));
    })
    .route(BASE, signInRoutes(oidc, { page, cookie, signIn, log }))
    .post(`${BASE}/link`, async (c) => {
      const visit = await findVisit(c);
      if (!visit) return back(c, "expired");
      const attempt = { redirectUri: new URL("linked", page).href, state: random(), verifier: random() };
      await keepVisit(c, { ...visit, attempt });
      return c.redirect(app.addressFor(attempt), 303);
    })
    .get(`${BASE}/linked`, async (c) => {
      const [visit, { state, code, error }] = [await findVisit(c), c.req.query()];
      if (!visit?.attempt || visit.attempt.state !== state) return back(c, "expired");
      await keepVisit(c, { ...visit, attempt: undefined });
      if (error === "access_denied") return back(c, "refused");
      if (!code) throw new Error(`GitHub answered ${JSON.stringify(error?.slice(0, 100))}.`);
      await accounts.link(visit.name, code, visit.attempt);
      return back(c);
    })
    .post(`${BASE}/unlink`, async (c) => {
      const visit = await findVisit(c);
      if (!visit) return back(c, "expired");
      return back(c, (await accounts.unlink(visit.name)) ? "unlinked" : "forgotten");
    })
    .onError((error, c) => {
      log(`The page for GitHub accounts could not answer: ${messageOf(error)}`);
      return c.req.path === `${BASE}/` ? c.html(renderLinkPage({ notice: "failed" }), 503) : back(c, "failed");
    });
}

function random(): string {
  return randomBytes(32).toString("base64url");
}
