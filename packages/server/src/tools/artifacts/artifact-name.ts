import { invalidArguments } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";

export interface Naming {
  name?: string;
  name_key?: string;
}

/** Sanitising can turn one name into another. This form of a name survives it. */
export function keyOf(name: string): string {
  return Buffer.from(name).toString("base64url");
}

/** The exact name that a call means. */
export function exactName({ name: given, name_key = "" }: Naming): string {
  const name = given ?? Buffer.from(name_key, "base64url").toString();
  // Decoding skips what it cannot read, which would make a damaged key name another artifact.
  if (given === undefined && keyOf(name) !== name_key) {
    throw invalidArguments("`name_key` is not a key", "Copy it exactly from `pull_request_artifact_read`.");
  }
  if (/^\s*$|^\.\.?$|[/\\]/.test(name)) {
    throw invalidArguments('An artifact\'s name cannot be blank, "." or "..", or have a slash or backslash');
  }
  return name;
}

/** A `name` that was copied from a list may stand for a different one, with invisible characters in it. */
export function requireUnambiguous({ name }: Naming, existing: { name: string }[]): void {
  if (existing.some((other) => other.name !== name && stripInvisible(other.name) === name)) {
    throw invalidArguments(
      "`name` is also how an artifact with invisible characters in its name is shown",
      "Give `name_key` instead: that of the listed artifact or, for a new one, its name in unpadded base64url.",
    );
  }
}
