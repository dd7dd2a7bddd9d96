import { distance } from "fastest-levenshtein";
import { entriesOf } from "../policy/pasted.ts";

/** The `names` that `typed` is likely meant for: misspelt, shortened, in another order, or under a host's prefix. */
export function lookalikes(typed: string, names: string[]): string[] {
  const readings = entriesOf(typed).flatMap((entry) => [
    entry,
    ...entry.split(" "),
    entry.replace(/^.*(__|[.:/])/, ""),
  ]);
  const tests = [...new Set(readings)].map(spaced).filter(Boolean).map(resemblance);
  return [...new Set(names)]
    .filter((name) => tests.some((test) => test(spaced(name))))
    .toSorted((a, b) => Number(b[0] === typed[0]) - Number(a[0] === typed[0]));
}

/** The words of a name, in lower case, with one space between them. */
function spaced(name: string): string {
  return name
    .replaceAll(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll(/[^\p{L}\d]+/gu, " ")
    .trim()
    .toLowerCase();
}

function resemblance(typed: string): (name: string) => boolean {
  const words = typed.split(" ");
  // `merge`, `delete_repo` and `merge_pr`: one word alone, or the opening or the initials of each.
  const parts = words.map((word) => `(${word}\\S*|${Array.from(word, (letter) => `${letter}\\S*`).join(" ")})`);
  const shortened = new RegExp(words.length === 1 ? `(^| )${typed}( |$)` : `^${parts.join(" ")}$`);
  return (name) =>
    shortened.test(name) ||
    (name.length === typed.length && name.split(" ").every((word) => words.includes(word))) ||
    // Names that differ in their first letter, such as `get_user` and `set_user`, are other names.
    (typed[0] === name[0] && distance(typed, name) <= (name.length > 5 ? 2 : 1));
}
