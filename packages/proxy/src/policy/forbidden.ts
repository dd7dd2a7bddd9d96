import type { PolicyScalar } from "@hubward/core/formats";
import { globs } from "./globs.ts";
import { entriesOf } from "./pasted.ts";

// What forbids is read in every way in which it may have been meant, since a wider reading lets nothing through.

/** Arguments whose values never hold a space, so that one in a policy separates two values. */
const ONE_WORD = /^(owner|repo|base|head|tag|(\w+_)?(branch|ref))$/i;

export type Forbids = (value: PolicyScalar) => boolean;

export function forbidsValues(values: PolicyScalar[], field: string): Forbids {
  const readings = values
    .flatMap((value) => [String(value), ...entriesOf(String(value))])
    .flatMap((text) => [text, ...(ONE_WORD.test(field) ? text.split(" ") : [])])
    .flatMap((text) => [text, text.replace(/^([@#]|origin\/)(?=.)/, "")])
    .flatMap(spellings);
  const exact = new Set(readings);
  // A value of nothing but stars is itself, as a server's own wildcard.
  const matches = globs(readings.filter((text) => text.includes("*") && /\w/.test(text)));
  return (value) => spellings(value).some((one) => exact.has(one) || matches(one));
}

export function forbidsPaths(patterns: string | string[]): Forbids {
  const readings = [patterns]
    .flat()
    .flatMap((pattern) => [pattern.normalize(), ...entriesOf(pattern)])
    .flatMap((pattern) => [pattern, ...spacedGlobs(pattern)])
    .flatMap((pattern) => [pattern, pattern.replaceAll("\\", "/"), pattern.replace(/^refs\/(heads|tags)\//, "")])
    // Folders such as `(shop)` and `[id]` are common, and a glob would take them for a group and a class.
    .flatMap((pattern) => [pattern, pattern.replaceAll(/[()[\]|+]/g, String.raw`\$&`)]);
  const matches = globs([...new Set(readings)].flatMap(asGitignore), { nocase: true });
  return (value) => spellings(value).some(matches);
}

function spacedGlobs(pattern: string): string[] {
  const parts = pattern.split(/ +/);
  return parts.every((part) => /[*/.]/.test(part)) ? parts : [];
}

/** A pattern with no slash before its end applies at any depth, and a folder stands for all that is in it. */
function asGitignore(pattern: string): string[] {
  const name = pattern.replace(/\/$/, "");
  const glob = name.includes("/") ? name.replace(/^\.?\//, "") : `**/${name}`;
  return [glob, `${glob}/**`];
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
