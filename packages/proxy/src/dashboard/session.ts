import { Refusal } from "@hubward/changes";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { findHolder, requireHolder } from "../records/holders.ts";
import type { Records } from "../records/index.ts";
import { SESSION_MS, type StoredSession } from "../records/sessions.ts";
import { readBody } from "./json.ts";
import type { Door, Env, Person, Viewer } from "./viewer.ts";

const COOKIE = "hubward-session";

/** Who is at the page, and how one signs in here. */
export interface Session extends Viewer {
  /** There is a sign-in to end. Whoever has started a dashboard on loopback has a name without one. */
  signedIn: boolean;
  signIn: { oidc: boolean; key: boolean };
}

/** The prefix keeps other hosts of the same site from setting the cookie. */
export function cookieOptions({ cookie: { path, isSecure } }: Door): CookieOptions {
  return { httpOnly: true, ...(isSecure ? { prefix: "host", secure: true, path: "/" } : { path }) };
}

/** Knows a request by its key, or else by its cookie. */
export function identify(records: Records, door: Door): MiddlewareHandler<Env> {
  return async (c, next) => {
    const key = c.req.header("authorization");
    const person = key ? (await requireHolder(records.keys, key)).holder : await findSignedIn(c, records, door);
    // Whoever serves this has refused any other origin than the page's, and a browser names one with all but a GET.
    if (person && !key && !["GET", "HEAD"].includes(c.req.method) && !c.req.header("origin"))
      throw new Refusal("forbidden", "A session is good only for the dashboard's own page. Send a key instead.");
    c.set("viewer", await door.admit(person));
    c.set("isSignedIn", person !== undefined);
    return next();
  };
}

export function sessionApi(records: Records, door: Door): Hono<Env> {
  function describe(viewer: Viewer, signedIn: boolean): Session {
    const takesKey = signedIn || !viewer.may.includes("approve");
    return { ...viewer, signedIn, signIn: { oidc: door.hasOidc, key: takesKey } };
  }

  return new Hono<Env>()
    .get("/session", (c) => c.json(describe(c.var.viewer, c.var.isSignedIn)))
    .post("/session", async (c) => {
      const { key } = await readBody(c);
      const { holder, print } = await requireHolder(records.keys, typeof key === "string" ? key : "");
      await openSession(c, records, door, { key: print });
      return c.json(describe(await door.admit(holder), true));
    })
    .delete("/session", async (c) => {
      await closeSession(c, records, door);
      deleteCookie(c, COOKIE, cookieOptions(door));
      return c.json(describe(await door.admit(undefined), false));
    });
}

export async function openSession(c: Context, records: Records, door: Door, session: StoredSession): Promise<void> {
  await closeSession(c, records, door);
  const secret = await records.sessions.open(session);
  // A link from elsewhere still works: the page needs no cookie, and its own requests are of the same site.
  setCookie(c, COOKIE, secret, { ...cookieOptions(door), sameSite: "Strict", maxAge: SESSION_MS / 1000 });
}

async function closeSession(c: Context, { sessions }: Records, door: Door): Promise<void> {
  const secret = secretIn(c, door);
  if (secret) await sessions.close(secret);
}

function secretIn(c: Context, door: Door): string | undefined {
  return getCookie(c, COOKIE, cookieOptions(door).prefix);
}

async function findSignedIn(c: Context, records: Records, door: Door): Promise<Person | undefined> {
  const secret = secretIn(c, door);
  const session = secret ? await records.sessions.find(secret) : undefined;
  return session && ("key" in session ? findHolder(records.keys, session.key) : session.person);
}
