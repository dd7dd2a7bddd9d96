// What a chat, a word processor or a slip of YAML does to the text of a restriction.

export const INVISIBLE: RegExp = /\p{Default_Ignorable_Code_Point}/gu;

/** The comma of a glob's `{a,b}` separates nothing. ` - ` is what a list item becomes when it is indented too far. */
const SEPARATOR = /[;\n]|,(?![^{]{0,1000}})|\s-\s/;
const QUOTES = /^[\s\p{Pi}\p{Pf}"'`„]+|(?<![\s\p{Pi}\p{Pf}"'`])[\s\p{Pi}\p{Pf}"'`]+$/gu;

/** The entries that `text` was meant to list, without stray quotation marks and invisible characters. */
export function entriesOf(text: string): string[] {
  return text
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .replaceAll(/\p{Pd}/gu, "-")
    .replace(/^\[(.*)\]$|^- /, "$1")
    .split(SEPARATOR)
    .map((entry) => entry.replace(QUOTES, ""))
    .filter(Boolean);
}
