/** A `name:value` term of a GitHub search. */
export interface Qualifier {
  /** In lower case. */
  name: string;
  value: string;
  negated: boolean;
}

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
  return qualifiersOf(query).filter(({ name, negated }) => !negated && ["repo", "org", "user", "owner"].includes(name));
}
