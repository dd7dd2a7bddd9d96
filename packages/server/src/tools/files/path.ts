import { invalidArguments, unquote } from "@hubward/core/internal";

/** A path as git spells it, with no `./` and no slash at either end. The root is the empty string. */
export function pathOf(given = ""): string {
  const segments = given.split("/").filter((segment) => segment !== "" && segment !== ".");
  if (segments.includes("..")) throw refuse(given, 'must not have ".." in it');
  return segments.join("/");
}

/** A path at which a file may be committed. */
export function filePathOf(given: string): string {
  const path = pathOf(given);
  if (path === "" || given.endsWith("/")) throw refuse(given, "must name a file, not a directory");
  if (/(?:^|\/)\.git(?:$|\/)/i.test(path)) throw refuse(given, 'must not have ".git" as a part');
  if (/[\p{Cc}\p{Surrogate}]/u.test(path)) throw refuse(given, "must have no control characters or broken Unicode");
  return path;
}

/** For a path at which there is nothing. Git allows these names, but hardly anyone means them. */
export function requireNoSlip(path: string): void {
  // systemd writes a dash in a file's name as \x2d.
  const parts = path.split(/\/|\\(?!x[\da-f]{2})/).map((part) => part.trim());
  const meant = parts.filter((part) => part !== "" && part !== ".").join("/");
  if (meant !== path)
    throw refuse(path, `has a backslash, or a space at the end of a name. Did you mean ${JSON.stringify(meant)}?`);
  if (/^(?:[a-z]:|~)\//i.test(path)) throw refuse(path, "is one on your machine");
  if (unquote(path) !== path) throw refuse(path, "is in quotation marks");
}

/** `a/b/c` lies in `a` and `a/b`. */
export function directoriesOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function refuse(path: string, problem: string): Error {
  return invalidArguments(`The path ${JSON.stringify(path)} ${problem}`, "Give it from the root of the repository.");
}
