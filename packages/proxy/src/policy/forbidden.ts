import type { PolicyScalar } from "@hubward/core/formats";
import { globs, type Matcher } from "./globs.ts";
import { entriesOf } from "./pasted.ts";

// What forbids is read in every way in which it may have been meant, since a wider reading lets nothing through.

/** Arguments whose values never hold a space, so that one in a policy separates two values. */
const ONE_WORD = /^(owner|repo|base|head|tag|(\w+_)?(branch|ref))$/i;

/** As in the schema. A longer value is only itself. */
const MAX_GLOB_LENGTH = 1000;

type ForbidsPath = (path: string, place: { inRepository: boolean }) => boolean;

export function forbidsValues(values: PolicyScalar[], field: string): (value: PolicyScalar) => boolean {
  const readings = values
    .flatMap((value) => [String(value), ...entriesOf(String(value))])
    .flatMap((text) => [text, ...(ONE_WORD.test(field) ? text.split(" ") : [])])
    .flatMap((text) => [text, text.replace(/^([@#]|origin\/)(?=.)/, "")])
    .flatMap(spellings);
  const exact = new Set(readings);
  // A value of nothing but stars is itself, as a server's own wildcard.
  const matches = globs(
    readings.filter((text) => text.length <= MAX_GLOB_LENGTH && text.includes("*") && /\w/.test(text)),
  );
  return (value) => spellings(value).some((one) => exact.has(one) || matches(one));
}

export function forbidsPaths(patterns: string | string[]): ForbidsPath {
  const readings = [patterns]
    .flat()
    .flatMap((pattern) => [pattern.normalize(), ...entriesOf(pattern)])
    .flatMap((pattern) => [pattern, ...spacedGlobs(pattern)])
    .flatMap((pattern) => [pattern, pattern.replaceAll("\\", "/"), pattern.replace(/^refs\/(heads|tags)\//, "")])
    // Folders such as `(shop)` and `[id]` are common, and a glob would take them for a group and a class.
    .flatMap((pattern) => [pattern, pattern.replaceAll(/[()[\]|+]/g, String.raw`\$&`)]);
  // A folder stands for all that is in it.
  const matcher = (read: (pattern: string) => string[]): Matcher =>
    globs(
      [...new Set(readings.flatMap(read))].map((glob) => `${glob}/**`),
      { nocase: true },
    );
  const fromRoot = matcher((pattern) => [asGitignore(pattern)]);
  // Another server may take a path in full or from its own folder, and only it knows which folder that is.
  let anywhere: Matcher | undefined;
  let fromAnyFolder: Matcher | undefined;
  return (path, { inRepository }) => {
    const paths = spellings(path);
    if (paths.some(fromRoot)) return true;
    if (inRepository) return false;
    const isFull = /^\s*(?:\/|~\/|[a-z]:\/)/i.test(path);
    if (isFull && paths.some((anywhere ??= matcher((pattern) => [`**/${asGitignore(pattern).replace(/^~\//, "")}`]))))
      return true;
    return (
      !path.startsWith("/") && paths.map((one) => one.replace(/^~\//, "")).some((fromAnyFolder ??= matcher(tailsOf)))
    );
  };
}

/** `/srv/docs/keys` is also `docs/keys` and `keys`. A tail of nothing but stars would forbid every path. */
function tailsOf(pattern: string): string[] {
  const parts = /^~?\//.test(pattern) ? pattern.split("/").filter(Boolean) : [];
  return parts.map((_, index) => parts.slice(index).join("/")).filter((tail) => /[^*/]/.test(tail));
}

function spacedGlobs(pattern: string): string[] {
  const parts = pattern.split(/[ |]+/);
  return parts.every((part) => /[*/.]/.test(part)) ? parts : [];
}

/** A pattern with no slash before its end applies at any depth. */
function asGitignore(pattern: string): string {
  const name = pattern.replace(/\/$/, "");
  return name.includes("/") ? name.replace(/^\.?\//, "") : `**/${name}`;
}

/** What a lenient server may take `value` for: `MAIN` and `refs/heads/main` are `main`, and `"042"` is 42. */
function spellings(value: PolicyScalar): string[] {
  const text = String(value).trim().toLowerCase().normalize();
  return [
    text,
    text.replace(/^(refs\/)?(heads|tags)\/|^\.?\/(?=.)/, ""),
    ...(text && Number.isFinite(+text) ? [String(+text)] : []),
  ];
}
