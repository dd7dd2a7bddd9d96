import { globToPattern } from "@hubward/core/internal";
import { RE2JS } from "re2js";
import { pathOf } from "../files/path.ts";

const GLOB = /[*?[{\\]/;
/** Git's ways to say "not". */
const EXCLUDES = /^(?::?!|:\^|:\(exclude\))/;

/** Which files a search is about. */
export interface Pathspec {
  /** The path at or below which they all are. */
  top: string;
  includes: (path: string) => boolean;
  /** Those of the given paths that name none of `files`. */
  unmatchedIn: (files: { path: string }[]) => string[];
}

/** As in git, a path starts at the root, a directory stands for all that is in it, and `*.js` applies at any depth. */
export function pathspecOf(paths: string[]): Pathspec {
  const wanted = paths.filter((path) => !EXCLUDES.test(path)).map(compile);
  const unwanted = paths.filter((path) => EXCLUDES.test(path)).map((path) => compile(path.replace(EXCLUDES, "")));
  const [first = []] = wanted.map(({ fixed }) => fixed);
  const shared = first.findIndex((name, depth) => wanted.some(({ fixed }) => fixed[depth] !== name));
  return {
    top: first.slice(0, shared < 0 ? undefined : shared).join("/"),
    includes: (path) =>
      (wanted.length === 0 || wanted.some(({ matches }) => matches(path))) &&
      !unwanted.some(({ matches }) => matches(path)),
    unmatchedIn: (files) =>
      wanted.filter(({ matches }) => !files.some(({ path }) => matches(path))).map(({ given }) => given),
  };
}

function compile(given: string): { given: string; fixed: string[]; matches: (path: string) => boolean } {
  const plain = pathOf(given);
  const names = plain === "" ? [] : plain.split("/");
  const isBelow = (path: string): boolean => plain === "" || path === plain || path.startsWith(`${plain}/`);
  if (!GLOB.test(plain)) return { given, fixed: names, matches: isBelow };
  // A glob would take these for a group, and folders such as `(shop)` are common.
  const glob = (names.length > 1 ? "" : "**/") + plain.replaceAll(/[()|+]/g, String.raw`\$&`);
  const compiled = RE2JS.compile(globToPattern(`${glob}/**`));
  const fixed = names.slice(
    0,
    names.findIndex((name) => GLOB.test(name)),
  );
  return { given, fixed, matches: (path) => isBelow(path) || compiled.testExact(path) };
}
