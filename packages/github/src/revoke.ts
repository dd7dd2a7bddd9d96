import { GitHubError } from "./errors.ts";
import type { Shared } from "./session.ts";

export interface AppClient {
  clientId: string;
  clientSecret: string;
}

/** It is the one route of the API that takes an app's secret, so no redirect is followed and no reply is quoted. */
export async function revokeGrant(
  { host, userAgent, transport }: Shared,
  { clientId, clientSecret }: AppClient,
  token: string,
): Promise<void> {
  const label = "DELETE /applications/{client_id}/grant";
  const headers = {
    "user-agent": userAgent,
    accept: "application/vnd.github+json",
    "content-type": "application/json",
    authorization: `Basic ${Buffer.from(`${clientId}:${clientSecret}`).toString("base64")}`,
  };
  const url = new URL(`${host.rest}/applications/${encodeURIComponent(clientId)}/grant`);
  const body = JSON.stringify({ access_token: token });
  const { status } = await transport.send({ label, kind: "write", method: "DELETE", url, headers, body }, undefined);
  if (status === 204) return;
  throw new GitHubError(status, {
    code: "unavailable",
    message: `${host.name} answered ${status} to ${label}.`,
    hint: `Revoke the app at ${host.web}/settings/apps/authorizations.`,
  });
}
