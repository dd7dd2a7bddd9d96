import { Failure, type JsonObject } from "@hubward/core/internal";
import { quote } from "../errors.ts";
import type { GitHub } from "../github.ts";
import type { Expiring } from "./credential.ts";

/** An OAuth app, or a GitHub App that signs users in. */
export interface Client {
  github: GitHub;
  clientId: string;
  clientSecret?: string;
  scopes: string[];
}

export interface Grant extends Expiring {
  refreshToken?: string;
}

/** A flow that has begun: where the user must go, and what comes of it. */
export interface Flow {
  url: string;
  code?: string;
  grant: Promise<Grant>;
}

const HINT = "Call again to start a new login. If it fails again, check the OAuth client's id, secret and settings.";

export function loginFailed(reason: string): Failure {
  return new Failure("unauthenticated", `The login to GitHub failed: ${reason}.`, { hint: HINT });
}

/** One of OAuth's named errors. Only the name is kept, since a description could repeat what was sent. */
export class OAuthRefusal extends Failure {
  readonly error: string;

  constructor(error: string) {
    super("unauthenticated", `GitHub refused the login: ${quote(error, undefined)}.`, { hint: HINT });
    this.error = error;
  }
}

/** GitHub reports OAuth's errors inside a 200. */
export async function post(
  { github, clientId }: Client,
  path: string,
  fields: Record<string, string>,
): Promise<JsonObject> {
  const reply = await github.postForm(path, { client_id: clientId, ...fields });
  if (typeof reply.error === "string") throw new OAuthRefusal(reply.error);
  return reply;
}

export async function exchange(client: Client, fields: Record<string, string>): Promise<Grant> {
  const secret = client.clientSecret && { client_secret: client.clientSecret };
  const reply = await post(client, "/login/oauth/access_token", { ...secret, ...fields });
  const { access_token: token, refresh_token: refreshToken, expires_in: seconds } = reply;
  if (typeof token !== "string") throw loginFailed("the reply holds no token");
  return {
    token,
    expiresAt: seconds ? Date.now() + Number(seconds) * 1000 : Infinity,
    ...(typeof refreshToken === "string" && { refreshToken }),
  };
}
