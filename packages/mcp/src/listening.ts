import { isObject } from "@hubward/core/internal";
import type { JSONRPCRequest } from "@modelcontextprotocol/server";
import { capabilitiesIn } from "./host-adapter.ts";
import type { Host, Relay } from "./host.ts";

export function isListen({ method }: JSONRPCRequest): boolean {
  return method === "subscriptions/listen";
}

/**
 * Subscribes to the resources that a modern client's `subscriptions/listen` names, until the returned function is called.
 * The SDK answers that request without a word to the server, so it is cut down here to the resources that were granted.
 */
export async function subscribeAsAsked(
  request: JSONRPCRequest,
  relay: Relay | undefined,
  notify: Host["notify"],
): Promise<() => void> {
  const filter = request.params?.notifications;
  if (!relay?.offers.subscriptions || !isObject(filter) || !Array.isArray(filter.resourceSubscriptions))
    return () => {};
  const attachment = relay.attach({ capabilities: capabilitiesIn(request) ?? {}, notify });
  const uris = filter.resourceSubscriptions.filter((uri) => typeof uri === "string");
  const outcomes = await Promise.allSettled(uris.map((uri) => attachment.subscribe(uri)));
  filter.resourceSubscriptions = uris.filter((_uri, index) => outcomes[index]?.status === "fulfilled");
  return () => attachment.detach();
}
