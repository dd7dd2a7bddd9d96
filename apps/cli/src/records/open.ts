import { existsSync } from "node:fs";
import { type Records, recordsIn } from "@hubward/proxy/records";
import { openStore } from "@hubward/store";
import { storeKind } from "@hubward/store/internal";
import type { Lifetime } from "../lifetime.ts";

export async function openRecords(store: string | undefined, lifetime: Lifetime): Promise<Records> {
  return recordsIn(await lifetime.own(openStore(store)));
}

export async function existingRecords(store: string | undefined, lifetime: Lifetime): Promise<Records> {
  requireStore(store);
  return openRecords(store, lifetime);
}

/** For commands to which a mistyped path would look like an empty queue, or a sound log. */
export function requireStore(store: string | undefined): void {
  if (store === undefined) return;
  const kind = storeKind(store);
  if (kind === "memory" || (kind === "file" && !existsSync(store))) throw new Error(`There is no store at ${store}.`);
}
