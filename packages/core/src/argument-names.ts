import type { JsonSchema } from "./json-schema.ts";
import { fold, resembles } from "./spelling.ts";

/** The names that the members of one object go by. */
export interface Names {
  find: (spelling: string) => [name: string, property: JsonSchema] | undefined;
  /** The problem with a name that `find` does not know. */
  problemWith: (spelling: string) => string;
}

/** No name is near this long, and comparing a longer text with each would be slow. */
const MAX_COMPARED = 64;
const PAGING = ["page", "offset", "skip", "after", "next", "pagetoken"];

const namesByProperties = new WeakMap<object, Names>();

export function namesOf({ properties = {} }: JsonSchema): Names {
  const names = namesByProperties.get(properties) ?? index(properties);
  namesByProperties.set(properties, names);
  return names;
}

function index(properties: Record<string, JsonSchema>): Names {
  const members = Object.entries(properties);
  const claiming = (synonym: string): typeof members =>
    members.filter(([, property]) => property["x-synonyms"]?.some((word) => fold(word) === fold(synonym)));
  // The last to claim a spelling keeps it: a name outranks a synonym, and an earlier member a later one.
  const bySpelling = new Map(
    [
      ...members.flatMap((member) =>
        (member[1]["x-synonyms"] ?? []).flatMap((word) => (claiming(word).length === 1 ? [{ word, member }] : [])),
      ),
      ...members
        .toReversed()
        .flatMap((member) => [member[0], ...(member[1]["x-aliases"] ?? [])].map((word) => ({ word, member }))),
    ].map(({ word, member }) => [fold(word), member]),
  );
  const known = Object.keys(properties);
  return {
    find: (spelling) => bySpelling.get(fold(spelling)),
    problemWith: (spelling) => `is not known${likelyMeaning(spelling, properties)} (known: ${known.join(", ")})`,
  };
}

function likelyMeaning(spelling: string, properties: Record<string, JsonSchema>): string {
  const known = Object.keys(properties);
  const holder = known.find((name) => Object.hasOwn(properties[name]?.properties ?? {}, spelling));
  if (holder) return `: it goes in \`${holder}\``;
  if (known.includes("cursor") && PAGING.includes(fold(spelling))) return ": for more, give the `cursor` from `next`";
  const likely = spelling.length > MAX_COMPARED ? [] : known.filter((name) => resembles(spelling, name));
  return likely.length > 0 ? `: did you mean ${likely.map((name) => `\`${name}\``).join(" or ")}?` : "";
}
