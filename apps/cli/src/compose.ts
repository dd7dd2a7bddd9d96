import { compose, type ComposeOptions } from "@hubward/compose";
import type { ServerOptions } from "@hubward/server";

/** The `compose` of this command's servers and proxies, whose view loads only when a host asks for it. */
export function composeWith(options?: ComposeOptions): NonNullable<ServerOptions["compose"]> {
  return (service, keeper) => compose(service, keeper, { loadView, ...options });
}

async function loadView(): Promise<string> {
  return (await import("@hubward/dashboard/view")).view;
}
