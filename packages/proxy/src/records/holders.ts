import { Refusal } from "@hubward/changes";
import { type KeyPrint, type Keys, printOf, type Role } from "./keys.ts";

/** Whoever has shown a key that can review. */
export interface Holder {
  name: string;
  groups: string[];
  role: Exclude<Role, "caller">;
}

/** A key without what came along when it was pasted: quotation marks, spaces, a line break or a word before it. */
export function unwrapKey(typed: string): string {
  const key = /hubward_[\w.@-]{1,80}_[\da-f]{48}(?![\da-f])/.exec(typed.replaceAll(/[\s\p{Cf}]/gu, ""))?.[0];
  if (key !== undefined) return key;
  throw new Refusal(
    "unauthenticated",
    "That is not a reviewer's key. A whole one starts with hubward_reviewer_, and ends in 48 digits and letters.",
  );
}

export async function findHolder(keys: Keys, print: KeyPrint): Promise<Holder | undefined> {
  const key = await keys.findByPrint(print);
  return key && key.role !== "caller" ? { name: key.name, groups: key.groups ?? [], role: key.role } : undefined;
}

/** Throws a `Refusal` that says what is wrong with the key. */
export async function requireHolder(keys: Keys, typed: string): Promise<{ holder: Holder; print: KeyPrint }> {
  const print = printOf(unwrapKey(typed));
  if (print?.role === "caller") throw new Refusal("unauthenticated", "That is not a reviewer's key, but a caller's.");
  const holder = print && (await findHolder(keys, print));
  if (!holder) throw new Refusal("unauthenticated", "That is not a reviewer's key, or it has expired or been revoked.");
  return { holder, print };
}
