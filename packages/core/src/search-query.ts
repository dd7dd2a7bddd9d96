/** A `name:value` term of a GitHub search. */
export interface Qualifier {
  /** In lower case. */
  name: string;
  value: string;
  negated: boolean;
}

const PLACES = ["repo", "org", "user", "owner"];

// A quoted phrase comes first, so that a qualifier inside one stays text.
const TERM = /"(?:[^"\\]|\\.)*"?|(?<negated>-?)(?<name>[\w.-]+):(?<value>"(?:[^"\\]|\\.)*"?|[^\s()]*)|[^\s()"]+/g;

export function qualifiersOf(query: string): Qualifier[] {
  return [...query.matchAll(TERM)].flatMap(({ groups: { negated, name, value = "" } = {} }) =>
    name === undefined
      ? []
      : [{ name: name.toLowerCase(), value: value.replaceAll('"', ""), negated: negated === "-" }],
  );
}

/** The qualifiers that say where to search. GitHub joins several with OR, so adding one never narrows the others. */
export function placesOf(query: string): Qualifier[] {
  return qualifiersOf(query).filter(({ name, negated }) => !negated && PLACES.includes(name));
}

/** Whether any reading of `query` could find a place in it. */
export function mentionsPlace(query: string): boolean {
  return PLACES.some((name) => query.toLowerCase().includes(`${name}:`));
}

export function withoutPlaces(query: string): string {
  return query.replaceAll(TERM, (term) => (placesOf(term).length > 0 ? "" : term));
}

/** Whether wrapping `query` in parentheses really makes one group of it. */
export function isBalanced(query: string): boolean {
  let depth = 0;
  // Readers disagree on whether a backslash escapes a quotation mark.
  if (query.includes('\\"')) return false;
  for (const [mark] of query.matchAll(/"[^"]*"|["()]/g)) {
    if (mark === "(") depth += 1;
    if (mark === ")") depth -= 1;
    if (mark === '"' || depth < 0) return false;
  }
  return depth === 0;
}

/** What people put before the value of these qualifiers, which a search would take for a part of it. */
const PREFIXES: [names: RegExp, prefix: RegExp][] = [
  [/^(?:author|committer|assignee|mentions|commenter|involves|reviewed-by|review-requested)$/i, /^@(?!me$|copilot$)/i],
  [/^(?:base|head)$/i, /^refs\/heads\//],
  [/^path$/i, /^\.\//],
];

/** `query` with the logins, branches and paths of its qualifiers in their clean form. */
export function withCleanQualifiers(query: string): string {
  return query.replaceAll(TERM, (term, _negated, name?: string, value?: string) => {
    const [, prefix] = PREFIXES.find(([names]) => name && names.test(name)) ?? [];
    const clean = prefix && value?.replace(prefix, "");
    return value && clean ? term.slice(0, -value.length) + clean : term;
  });
}
