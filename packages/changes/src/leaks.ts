import { Failure, type JsonObject } from "@hubward/core/internal";

/** Anything shorter is too likely to be an ordinary word. */
const SHORTEST_SECRET = 12;

export const HOLDS_CREDENTIAL = "It holds what looks like a credential, such as a token or a private key.";
export const READ_PRIVATE = "The caller has read private content";

export function privateToPublic(source: string, destination: string | undefined): string {
  return `${READ_PRIVATE} (${source}), and ${destination ?? "the place that this call writes to"} is not known to be private.`;
}

/** No consent covers this. */
export function refuseOwnCredentials(args: JsonObject, secrets: readonly (string | undefined)[]): void {
  const text = JSON.stringify(args);
  const isHeld = (secret = ""): boolean =>
    secret.length >= SHORTEST_SECRET && text.includes(JSON.stringify(secret).slice(1, -1));
  if (!secrets.some(isHeld)) return;
  throw new Failure("forbidden", "The arguments hold a credential of Hubward's own, which it never writes.", {
    hint: "Tell the user, who should replace that credential. Do not look for another way.",
  });
}
