import { isObject, type JsonObject, parseJson } from "@hubward/core/internal";
import { GitHubError } from "./errors.ts";
import type { Shared } from "./session.ts";

/** The fields are secrets, so no redirect is followed and no reply is quoted. */
export async function postForm(
  { host, userAgent, transport }: Shared,
  path: string,
  fields: Record<string, string>,
): Promise<JsonObject> {
  const label = `POST ${path}`;
  const headers = {
    "user-agent": userAgent,
    accept: "application/json",
    "content-type": "application/x-www-form-urlencoded",
  };
  const body = new URLSearchParams(fields).toString();
  const url = new URL(host.web + path);
  const reply = await transport.send({ label, kind: "read", method: "POST", url, headers, body }, undefined);
  const json = parseJson(reply.body.toString());
  if (isObject(json) && reply.status < 500) return json;
  throw new GitHubError(reply.status, {
    code: "unavailable",
    message: `${host.name} answered ${reply.status} to ${label}, and not as OAuth does.`,
    hint: "Try again; if it persists, check the host's name and the OAuth client's id.",
  });
}
