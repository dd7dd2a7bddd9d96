import type { Change } from "@hubward/core";
import { type Failure, invalidArguments, REDACTED } from "@hubward/core/internal";
import type { Redactor } from "./redactor.ts";

/** Refuses a change that writes back what a read showed, and so puts the marker in the place of a credential. */
export function refuseWriteBack({ before = {}, after = {}, diff = "" }: Change, redactor: Redactor): void {
  requireCredentialsKept(JSON.stringify(before), JSON.stringify(after), redactor);
  if (!diff.includes(REDACTED)) return;
  const lines = diff.split("\n");
  // Unchanged lines count on both sides, since they may say that the others are a key.
  const without = (sign: string): string =>
    lines
      .filter((line) => !line.startsWith(sign))
      .map((line) => line.replace(/^[-+ ]/, ""))
      .join("\n");
  if (lines.some((line) => line.startsWith("+") && line.includes(REDACTED)))
    requireCredentialsKept(without("+"), without("-"), redactor);
}

/** A credential is known by its shape, so removing a key's first line would bring the others to light. */
export function requireNoneRevealed(before: string, after: string, redactor: Redactor): void {
  const parts = redactor
    .find(before)
    .flatMap(({ hidden }) => hidden.flatMap(({ start, end }) => before.slice(start, end).split(/\r?\n/)));
  if (parts.length === 0) return;
  const [was, is] = [redactor.redact(before), redactor.redact(after)];
  if (!parts.some((part) => is.includes(part) && !was.includes(part))) return;
  throw invalidArguments(
    "This would alter a credential",
    "Nothing was written. Keep or remove a private key whole, from its BEGIN line to its END line.",
  );
}

/** As `refuseWriteBack`, for one text and its replacement. */
export function requireCredentialsKept(before: string, after: string, redactor: Redactor): void {
  if (!after.includes(REDACTED)) return;
  const credentialsIn = (text: string): string[] =>
    redactor.find(text).flatMap(({ hidden }) => hidden.map(({ start, end }) => text.slice(start, end)));
  const kept = new Set(credentialsIn(after));
  if (credentialsIn(before).every((credential) => kept.has(credential))) return;
  throw writingBack();
}

export function writingBack(): Failure {
  return invalidArguments(
    `This would write ${REDACTED} in the place of a credential that reads do not show`,
    "Nothing was written. Change the other parts with `edits`, which keeps credentials. If that cannot be done, tell the user.",
  );
}
