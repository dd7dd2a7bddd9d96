import { verify } from "node:crypto";
import * as z from "zod";
import { created } from "../../rest/reply.ts";
import { type Call, type Route, route } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { found, Refusal } from "../../world/refusal.ts";
import { type App, appsOf, issueToken } from "./app.ts";

const HOUR_SECONDS = 3600;
const LONGEST_JWT_SECONDS = 600;

const Header = z.object({ alg: z.literal("RS256") });
const Claims = z.object({ iss: z.coerce.string(), iat: z.int(), exp: z.int() });

export const installationRoutes: Route[] = [
  route("POST /app/installations/{installation_id}/access_tokens", (call) => {
    const { installations, tokenSeconds = HOUR_SECONDS } = signerOf(call);
    const bot = found(installations.get(Number(call.params.installation_id)));
    return created({
      token: issueToken(call.world, bot, "ghs_", tokenSeconds),
      ...(bot.token.type === "installation" && { permissions: bot.token.permissions }),
      expires_at: timestamp(new Date(Date.now() + tokenSeconds * 1000)),
    });
  }),
];

/** The app whose JSON Web Token the request carries. */
function signerOf({ world, authorization = "" }: Call): App {
  const [, header = "", payload = "", signature = ""] = /^bearer +(.+)\.(.+)\.(.+)$/i.exec(authorization) ?? [];
  const claims = decode(header, Header) && decode(payload, Claims);
  const app = claims && appsOf(world).find(({ id, clientId }) => [String(id), clientId].includes(claims.iss));
  const signed = Buffer.from(`${header}.${payload}`);
  if (!claims || !app?.publicKey || !verify("sha256", signed, app.publicKey, Buffer.from(signature, "base64url"))) {
    throw new Refusal(401, "A JSON web token could not be decoded");
  }
  const now = Date.now() / 1000;
  if (claims.iat > now || claims.exp <= now || claims.exp > now + LONGEST_JWT_SECONDS) {
    throw new Refusal(401, "The JSON web token is not valid now, or lasts more than ten minutes");
  }
  return app;
}

function decode<Part>(text: string, shape: z.ZodType<Part>): Part | undefined {
  try {
    return shape.parse(JSON.parse(Buffer.from(text, "base64url").toString()));
  } catch {
    return undefined;
  }
}
