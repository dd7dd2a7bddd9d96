import { isObject, type JsonObject } from "@hubward/core/internal";
import type { Host } from "./host.ts";
import type { Request } from "./request.ts";

/** A request as it is about to be sent. */
export interface Outgoing {
  writes: boolean;
  method: string;
  /** Below the API's root and still percent-encoded, such as `/repos/acme/app`; `/graphql` on every host. */
  path: string;
  /** A guard may narrow this. */
  query: URLSearchParams;
  body: JsonObject;
}

/** Rejects to stop a request. */
export type Guard = (request: Outgoing) => Promise<void>;

/** `request` as `guard` lets it through. The original stays as it is, for retries and paging. */
export async function guarded(host: Host, request: Request, guard: Guard | undefined): Promise<Request> {
  if (!guard) return request;
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  const body: unknown = JSON.parse(request.body ?? "{}");
  await guard({
    writes: request.kind === "write",
    method: request.method,
    path: address === host.graphql ? "/graphql" : address.replace(host.uploads, "").replace(host.rest, ""),
    query: url.searchParams,
    body: isObject(body) ? body : {},
  });
  return { ...request, url };
}
