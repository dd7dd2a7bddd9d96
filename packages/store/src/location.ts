import { mayHoldPassword } from "@hubward/core/internal";

export type StoreKind = "memory" | "postgres" | "file";

/** What `location` names. Nothing for another or a mistyped URL, which must not be repeated or become a file's name. */
export function storeKind(location: string): StoreKind | undefined {
  if (location === "memory" || location === ":memory:") return "memory";
  if (/^postgres(ql)?:\/\//i.test(location)) return "postgres";
  // One letter before the colon is a Windows drive.
  return /^[a-z][a-z\d+]+:\/\//i.test(location) || mayHoldPassword(location) ? undefined : "file";
}
