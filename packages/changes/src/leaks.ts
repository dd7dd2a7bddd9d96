import {
  Failure,
  holdsCredential,
  isObject,
  type JsonObject,
  readableFilesOfPatch,
  REDACTED,
  redactJson,
} from "@hubward/core/internal";
import { stringsIn } from "./size.ts";

/** Anything shorter is too likely to be an ordinary word. */
const SHORTEST_SECRET = 12;

export const HOLDS_CREDENTIAL = "It holds what looks like a credential, such as a token or a private key.";
export const READ_PRIVATE = "The caller has read private content";

export function privateToPublic(source: string, destination: string | undefined): string {
  return `${READ_PRIVATE} (${source}), and ${destination ?? "the place that this call writes to"} is not known to be private.`;
}

/** Whether that is why a write needs a person. */
export function couldLeak(reason = ""): boolean {
  return reason.includes(READ_PRIVATE) || reason.includes(HOLDS_CREDENTIAL);
}

/** Whether the call would write a credential of a well-known shape. */
export function writesCredential(args: JsonObject): boolean {
  return holdsCredential([args, ...decodedFiles(args)]);
}

/** No consent covers this. */
export function refuseOwnCredentials(args: JsonObject, secrets: readonly (string | undefined)[]): void {
  const texts = stringsIn([args, decodedFiles(args)]);
  const isHeld = (secret = ""): boolean =>
    secret.length >= SHORTEST_SECRET && texts.some((text) => text.includes(secret));
  if (!secrets.some(isHeld)) return;
  throw new Failure("forbidden", "The arguments hold a credential of Hubward's own, which it never writes.", {
    hint: "Tell the user, who should replace that credential. Do not look for another way.",
  });
}

/** `args` as they may be stored: without credentials, in base64 either. */
export function redactArguments(args: JsonObject, secrets: readonly string[] = []): JsonObject {
  const clean = (file: JsonObject): JsonObject =>
    holdsCredential(decoded(file), secrets) ? { ...file, content: REDACTED } : file;
  const { files } = args;
  const own = Array.isArray(files)
    ? { files: files.map((file: unknown) => (isObject(file) ? clean(file) : file)) }
    : {};
  const patch = holdsCredential(decodedPatch(args), secrets) ? { patch: REDACTED } : {};
  return redactJson({ ...clean(args), ...own, ...patch }, secrets);
}

function decodedFiles(args: JsonObject): string[] {
  return [...[args, args.files].flat().filter(isObject).map(decoded), ...decodedPatch(args)];
}

/** What a patch adds, without the signs that break up a key, and with its binary data unpacked. */
function decodedPatch(args: JsonObject): string[] {
  return readableFilesOfPatch(args).flatMap((file) => [decoded(file), ...stringsIn([file.content, file.edits])]);
}

/** What GitHub will show of a file that is given in base64. A credential is ASCII, whatever surrounds it. */
function decoded({ content, encoding }: JsonObject): string {
  return encoding === "base64" && typeof content === "string" ? Buffer.from(content, "base64").toString("latin1") : "";
}
