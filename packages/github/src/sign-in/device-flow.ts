import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "@hubward/core/internal";
import { type Client, exchange, type Flow, type Grant, loginFailed, OAuthRefusal, post } from "./grant.ts";

/** RFC 8628's default interval, and what `slow_down` adds to it. */
const STEP_SECONDS = 5;

export async function startDeviceFlow(client: Client, signal: AbortSignal): Promise<Flow> {
  const reply = await post(client, "/login/device/code", { scope: client.scopes.join(" ") });
  const { device_code, user_code: code, verification_uri: url, interval } = reply;
  if (typeof device_code !== "string" || typeof code !== "string" || typeof url !== "string") {
    throw loginFailed("the reply holds no code");
  }
  return { url, code, grant: poll(client, device_code, Number(interval) || STEP_SECONDS, signal) };
}

async function poll(client: Client, device_code: string, seconds: number, signal: AbortSignal): Promise<Grant> {
  for (;;) {
    await sleep(seconds * 1000, undefined, { signal });
    try {
      return await exchange(client, { grant_type: "urn:ietf:params:oauth:grant-type:device_code", device_code });
    } catch (error) {
      const reason = error instanceof OAuthRefusal ? error.error : error instanceof Failure && error.code;
      // The code that the user is typing outlasts a network fault.
      if (reason === "slow_down" || reason === "unavailable") seconds += STEP_SECONDS;
      else if (reason !== "authorization_pending") throw error;
    }
  }
}
