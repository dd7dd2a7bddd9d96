import { invalidArguments } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";

interface Choice {
  id: string | number;
  name: string;
}

/** The one of `choices` with this id, or else this name. Case decides only between names that differ in nothing else. */
export function choose<Chosen extends Choice>(choices: Chosen[], wanted: string | number, kind: string): Chosen {
  const text = String(wanted);
  const [match, ...others] =
    [
      choices.filter(({ id }) => String(id) === text),
      choices.filter(({ name }) => name === text),
      choices.filter(({ name }) => name.toLowerCase() === text.toLowerCase()),
    ].find((matches) => matches.length > 0) ?? [];
  if (!match) {
    const known = stripInvisible(choices.map(({ name }) => name).join(", ")) || "none";
    throw invalidArguments(`There is no ${kind} ${JSON.stringify(wanted)} (there are: ${known})`);
  }
  if (others.length === 0) return match;
  const ids = [match, ...others].map(({ id }) => id).join(", ");
  throw invalidArguments(`More than one ${kind} is called ${JSON.stringify(wanted)}`, `Give one of these ids: ${ids}.`);
}
