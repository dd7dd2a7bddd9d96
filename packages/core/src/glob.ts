/** An escaped character, a class, a range, a run of stars, the start of a group, or any one character. */
const TOKEN = /\\.|\[[!^]?\]?(?:\[:[a-z]+:\]|\\.|[^\\\]])*\]|\{\w\.\.\w\}|[@?*+]?\(|\*+(?!\()|./gsu;
const CLASS_MEMBER = /\[:[a-z]+:\]|(\\?.)(?:-(\\?.))?/gsu;
const POSIX_CLASS = /^\[:(?:alnum|alpha|ascii|blank|cntrl|digit|graph|lower|print|punct|space|upper|word|xdigit):\]$/;

/** What may stand before and after a whole part of a path. */
const STARTS_PART = new Set([undefined, "/", "{", ",", "(", "@(", "|"]);
const ENDS_PART = new Set([undefined, "/", "}", ",", ")", "|"]);

interface Group {
  opener: string;
  /** The alternatives that have ended. */
  choices: string[];
  source: string;
}

/**
 * A glob as an RE2 expression for a whole text, so that it can be matched in linear time. It has `*` and `?` within one
 * part of a path, `**` for any number of parts, `[a-z]`, `[!a-z]`, `{a,b}`, `(a|b)`, and `\` before a character meant as such.
 */
export function globToPattern(glob: string): string {
  const tokens =
    glob
      .replace(/^\.\/(?=.)/, "")
      .replaceAll(/(?<=(?:^|\/)\*\*)(?:\/\*\*)+(?=\/|$)/g, "")
      .match(TOKEN) ?? [];
  const outer: Group[] = [];
  let group: Group = { opener: "", choices: [], source: "" };

  function leave(source: string): void {
    group = outer.pop() ?? group;
    group.source += source;
  }

  for (const [index, token] of tokens.entries()) {
    const { opener, choices, source } = group;
    if (token === "{" || /^[@?*+]?\($/.test(token)) {
      outer.push(group);
      group = { opener: token, choices: [], source: "" };
    } else if (opener !== "" && token === (opener === "{" ? "," : "|")) {
      choices.push(source);
      group.source = "";
    } else if (token === "}" && opener === "{") {
      leave(choices.length > 0 ? `(?:${[...choices, source].join("|")})` : `\\{${source}\\}`);
    } else if (token === ")" && opener.endsWith("(")) {
      leave(`(?:(?:${[...choices, source].join("|")})${opener.replace(/@?\(/, "")})`);
    } else {
      group.source += translate(tokens, index);
    }
  }
  // A group that is never closed is text.
  while (outer.length > 0)
    leave(literal(group.opener) + [...group.choices, group.source].join(group.opener === "{" ? "," : "\\|"));
  return `(?s:${group.source})`;
}

function translate(tokens: string[], index: number): string {
  const [before, token = "", after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  const isPart = (at: number): boolean => STARTS_PART.has(tokens[at - 1]) && ENDS_PART.has(tokens[at + 1]);
  const isGlobstar = (at: number): boolean => tokens[at] === "**" && isPart(at);

  // A globstar can stand for no part at all, and then takes one of its slashes with it.
  if (token === "/") {
    if (isGlobstar(index - 1)) return "";
    return index > 0 && isGlobstar(index + 1) && tokens[index + 2] !== "/" ? "" : "/";
  }
  if (isGlobstar(index)) {
    if (after === "/") return "(?:.*/)?";
    return before === "/" && index > 1 ? "(?:/.*)?" : ".*";
  }
  if (token.startsWith("*")) return isPart(index) && (after ?? "/") === "/" ? "[^/]+" : "[^/]*";
  if (token === "?") return "[^/]";
  if (token === "+" && /^\[.+\]$|^\)$/s.test(before ?? "")) return "+";
  if (/^\{.+\}$/.test(token)) return `[${[token.charAt(1), token.charAt(4)].toSorted().join("-")}]`;
  return /^\[.+\]$/s.test(token) ? translateClass(token) : literal(unescape(token));
}

/** A folder such as `[id]` also matches itself. */
function translateClass(token: string): string {
  const isNegated = /^\[[!^]./s.test(token.slice(0, -1));
  const members = Array.from(token.slice(isNegated ? 2 : 1, -1).matchAll(CLASS_MEMBER), ([whole, from, to]) => {
    if (from === undefined) return POSIX_CLASS.test(whole) ? whole : literal(whole);
    const ends = [from, to ?? from]
      .map(unescape)
      .toSorted((a, b) => Number(a.codePointAt(0)) - Number(b.codePointAt(0)));
    return ends.map(literal).join("-");
  }).join("");
  if (isNegated) return `[^/${members}]`;
  return token.includes("-") ? `[${members}]` : `(?:[${members}]|${literal(token)})`;
}

function unescape(character: string): string {
  return character.replace(/^\\(?=.)/s, "");
}

function literal(text: string): string {
  return text.replaceAll(/[!-/:-@[-^`{-~]/g, String.raw`\$&`);
}
