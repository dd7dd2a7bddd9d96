import { catalogue, normalise } from "@hubward/core";
import { callDigest, digest, type JsonObject } from "@hubward/core/internal";

/** A call as store 1 kept it: a Hubward server's in the clean form of that release, any other's as it was typed. */
export interface StoredCall {
  tool: string;
  arguments: JsonObject;
  digest: string;
}

/** The digest that store 1 gave a call of a GitHub tool. */
export function digestInStore1(tool: string, { confirm: _confirm, cursor: _cursor, ...args }: JsonObject): string {
  for (const name of catalogue.get(tool)?.target?.repository ?? []) {
    const value = args[name];
    if (typeof value === "string") args[name] = value.toLowerCase();
  }
  return digest([tool, args]);
}

/**
 * The digest by which a repeat of `call` is known now. Spellings and defaults have changed since it was stored, so it is
 * worked out anew, unless the arguments were kept only in part.
 */
export function renewDigest(call: StoredCall, { isHubward }: { isHubward: boolean }): string {
  const github = catalogue.get(call.tool);
  if (!github || digestInStore1(call.tool, call.arguments) !== call.digest) return call.digest;
  return callDigest(github, isHubward ? normalise(github, call.arguments).args : call.arguments);
}
