import { createHash } from "node:crypto";
import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { bytes, noContent, ok, type Reply } from "../../rest/reply.ts";
import { type Call, type Route, route, webRoute } from "../../rest/route.ts";
import { defaultUser, findUser, type User, usersByToken } from "../../world/accounts.ts";
import { entryOf } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import { webUrl } from "../../world/urls.ts";
import { attached } from "../../world/world.ts";
import { type App, appsOf, issueToken, secret } from "./app.ts";

type Fields = Partial<Record<string, string>>;

/** Something that can be traded for a token, once. */
interface Voucher {
  /** Absent until the user has answered, and null if they refused. */
  user?: User | null;
  userCode?: string;
  challenge?: string;
  redirectUri?: string;
  /** It comes from the device flow, whose clients keep no secret. */
  isPublic?: boolean;
  /** The access token that ends when it is used. */
  replaces?: string;
}

const REFRESH_SECONDS = 184 * 24 * 3600;

/** By the field that presents one, and its value. */
const vouchersOf = attached<App, Map<string, Voucher>>(() => new Map());
/** The access tokens that it has given its users. */
const tokensOf = attached<App, Map<string, User>>(() => new Map());

/** No page is shown: opening one answers at once, as `?login=` or the default user, and `?deny` refuses. */
export const oauthRoutes: Route[] = [
  webRoute("GET /login/oauth/authorize", (call) => {
    const { client_id, redirect_uri: redirectUri, state, code_challenge: challenge } = call.query;
    const app = found(appWith(call, client_id));
    const back = found(URL.parse(redirectUri ?? "") ?? undefined);
    const user = answerOf(call);
    if (user) back.searchParams.set("code", addVoucher(app, "code", { user, challenge, redirectUri }));
    else back.searchParams.set("error", "access_denied");
    if (state !== undefined) back.searchParams.set("state", state);
    return { status: 302, headers: { location: back.href } };
  }),

  webRoute("GET /login/device", (call) => {
    const vouchers = appsOf(call.world).flatMap((app) => [...vouchersOf(app).values()]);
    found(vouchers.find(({ userCode }) => userCode && userCode === call.query.user_code)).user = answerOf(call);
    return bytes("Done.", "text/plain");
  }),

  formRoute("/login/device/code", (app, _fields, call) => {
    const userCode = secret()
      .toUpperCase()
      .replace(/^(.{4})(.{4}).*/, "$1-$2");
    return {
      device_code: addVoucher(app, "device_code", { userCode, isPublic: true }),
      user_code: userCode,
      verification_uri: webUrl(call, "/login/device"),
      expires_in: 900,
      interval: 1,
    };
  }),

  formRoute("/login/oauth/access_token", (app, fields, { world }) => {
    const voucher = redeem(app, fields);
    if (typeof voucher === "string") return { error: voucher };
    const { user, isPublic, replaces = "" } = voucher;
    if (!user) return { error: "access_denied" };
    const { tokenSeconds, publicKey } = app;
    const token = issueToken(world, user, publicKey ? "ghu_" : "gho_", tokenSeconds);
    tokensOf(app).set(token, user);
    usersByToken(world).delete(replaces);
    return {
      access_token: token,
      token_type: "bearer",
      scope: user.token.type === "classic" ? user.token.scopes.join(",") : "",
      ...(tokenSeconds && {
        expires_in: tokenSeconds,
        refresh_token: addVoucher(app, "refresh_token", { user, isPublic, replaces: token }),
        refresh_token_expires_in: REFRESH_SECONDS,
      }),
    };
  }),

  route("DELETE /applications/{client_id}/grant", (call) => {
    const app = found(appWith(call, call.params.client_id));
    const basic = Buffer.from(`${app.clientId}:${app.clientSecret}`).toString("base64");
    const { access_token: given } = bodyOf(call, z.object({ access_token: z.string() }));
    const isAuthorized =
      app.clientSecret && call.authorization === `Basic ${basic}` && usersByToken(call.world).has(given);
    const user = found(isAuthorized ? tokensOf(app).get(given) : undefined);
    for (const [token, holder] of tokensOf(app)) if (holder === user) usersByToken(call.world).delete(token);
    for (const [key, voucher] of vouchersOf(app)) if (voucher.user === user) vouchersOf(app).delete(key);
    return noContent();
  }),
];

/** Takes a form and, like GitHub, answers with a form unless it is asked for JSON. Errors come in a 200. */
function formRoute(path: string, handle: (app: App, fields: Fields, call: Call) => object): Route {
  return webRoute(`POST ${path}`, (call): Reply => {
    const fields: Fields = { ...call.query, ...Object.fromEntries(new URLSearchParams(call.body)) };
    const app = appWith(call, fields.client_id);
    const answer = app ? handle(app, fields, call) : { error: "incorrect_client_credentials" };
    if (call.accept.includes("application/json")) return ok(answer);
    const form = new URLSearchParams(
      Object.entries(answer).map(([name, value]): [string, string] => [name, String(value)]),
    );
    return bytes(form.toString(), "application/x-www-form-urlencoded");
  });
}

function appWith({ world }: Call, clientId: string | undefined): App | undefined {
  return appsOf(world).find((app) => app.clientId === clientId);
}

function answerOf({ world, query }: Call<never, string>): User | null {
  if (query.deny !== undefined) return null;
  return query.login === undefined ? defaultUser(world) : found(findUser(world, query.login));
}

function addVoucher(app: App, field: string, voucher: Voucher): string {
  const value = secret(field === "refresh_token" ? "ghr_" : "");
  vouchersOf(app).set(`${field} ${value}`, voucher);
  return value;
}

const GRANTS: Record<string, { field: string; unknown: string }> = {
  authorization_code: { field: "code", unknown: "bad_verification_code" },
  refresh_token: { field: "refresh_token", unknown: "bad_refresh_token" },
  "urn:ietf:params:oauth:grant-type:device_code": { field: "device_code", unknown: "incorrect_device_code" },
};

/** What was traded in, or the name of the error. */
function redeem(app: App, fields: Fields): Voucher | string {
  const grant = entryOf(GRANTS, fields.grant_type ?? "authorization_code");
  if (!grant) return "unsupported_grant_type";
  const key = `${grant.field} ${fields[grant.field]}`;
  const voucher = vouchersOf(app).get(key);
  const needsSecret = voucher ? !voucher.isPublic : grant.field === "code";
  if (needsSecret && (!app.clientSecret || fields.client_secret !== app.clientSecret))
    return "incorrect_client_credentials";
  if (!voucher) return grant.unknown;
  if (voucher.user === undefined) return "authorization_pending";
  vouchersOf(app).delete(key);
  if (fields.redirect_uri !== undefined && fields.redirect_uri !== voucher.redirectUri) return "redirect_uri_mismatch";
  const proof = createHash("sha256")
    .update(fields.code_verifier ?? "")
    .digest("base64url");
  if (voucher.challenge !== undefined && voucher.challenge !== proof) return grant.unknown;
  return voucher;
}
