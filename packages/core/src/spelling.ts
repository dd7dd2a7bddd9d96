// Names as people type and paste them.
import { distance } from "fastest-levenshtein";

const QUOTED = /^["'`\p{Pi}\p{Pf}„](.*)["'`\p{Pi}\p{Pf}]$/su;
const BETWEEN_NAMES = /[\s,;，"'`„\p{Pi}\p{Pf}]+/u;

/** Docker's env files and hosts' JSON keep the quotation marks that a shell would remove. */
export function unquote(text: string): string {
  return text.trim().replace(QUOTED, "$1").trim();
}

/** The names in a list, which may be quoted, bracketed as in JSON, or followed by a comment. */
export function namesIn(list: string | readonly string[]): string[] {
  return [list].flat().flatMap((text) =>
    unquote(text.replaceAll(/\p{Default_Ignorable_Code_Point}|\s#.*/gu, ""))
      .replace(/^\[(?![\da-f]*:)(.*)\]$/is, "$1")
      .split(BETWEEN_NAMES)
      .filter(Boolean),
  );
}

/** What `read_only`, `Read-Only` and `readOnly` have in common. */
export function fold(name: string): string {
  return name.toLowerCase().replaceAll(/[\s_\p{Pd}]/gu, "");
}

/** Whether `typed` is likely `name`: misspelt, shortened, in another order, or under a host's prefix. */
export function resembles(typed: string, name: string): boolean {
  const real = wordsOf(name);
  return [typed, typed.replace(/^.*(__|[.:/])/, "")]
    .map(wordsOf)
    .some(
      (words) =>
        isMisspelt(words.join(""), real.join("")) ||
        words.toSorted().join() === real.toSorted().join() ||
        isShortened(words, real),
    );
}

/** Names that differ in their first letter, such as `get_user` and `set_user`, are other names. */
export function isMisspelt(typed: string, name: string): boolean {
  return typed[0] === name[0] && distance(typed, name) <= (name.length > 6 ? 2 : 1);
}

function wordsOf(name: string): string[] {
  const spaced = name.replaceAll(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return spaced.match(/[\p{L}\d]+/gu) ?? [];
}

/** `merge`, `delete_repo` and `merge_pr`: one word alone, or the opening or the initials of each. */
function isShortened(words: string[], real: string[]): boolean {
  if (words.join("").length > real.join("").length) return false;
  if (words.length <= 1) return real.some((word) => word === words[0]);
  const parts = words.map((word) => `(${word}\\S*|${Array.from(word, (letter) => `${letter}\\S*`).join(" ")})`);
  return new RegExp(`^${parts.join(" ")}$`).test(real.join(" "));
}
