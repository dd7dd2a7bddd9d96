import type { Edit } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";

export interface TextKind {
  /** Other people's writing, which reads show without its invisible characters. Files are not prose. */
  prose: boolean;
}

/** `text` after each edit in turn. An edit matches the text as reads show it, once, and changes nothing else. */
export function applyEdits(text: string, edits: Edit[], { prose }: TextKind): string {
  return edits.reduce((current, edit, index) => {
    const { old_text, new_text } = withLineEndsOf(current, edit);
    const shown = prose ? stripInvisible(current) : current;
    const at = onlyMatch(shown, old_text, index);
    const last = at + old_text.length - 1;
    const places = shown === current ? [] : placesIn(current, shown);
    return current.slice(0, places[at] ?? at) + new_text + current.slice((places[last] ?? last) + 1);
  }, text);
}

/** Browsers and Windows editors save CRLF, and models write LF. An edit that spells out a CR is taken as it is. */
function withLineEndsOf(text: string, edit: Edit): Edit {
  if (!text.includes("\r\n") || /(?<!\r)\n/.test(text) || edit.old_text.includes("\r")) return edit;
  const crlf = (part: string): string => part.replaceAll(/\r?\n/g, "\r\n");
  return { old_text: crlf(edit.old_text), new_text: crlf(edit.new_text) };
}

function onlyMatch(text: string, wanted: string, index: number): number {
  const name = `\`edits[${index}].old_text\``;
  // Half of a surrogate pair would match inside a character.
  const at = /\p{Surrogate}/u.test(wanted) ? -1 : text.indexOf(wanted);
  if (at < 0) {
    throw invalidArguments(
      `${name} is not in the text${index > 0 ? ", as the edits before it leave it" : ""}`,
      "Nothing was written. Read the text again and copy the passage exactly, with its whitespace.",
    );
  }
  if (text.includes(wanted, at + 1)) {
    throw invalidArguments(
      `${name} is in the text more than once`,
      "Nothing was written. Include enough of the text around it to match in one place.",
    );
  }
  return at;
}

/** For each code unit of `shown`, its index in `text`, of which `shown` lacks some characters. */
function placesIn(text: string, shown: string): number[] {
  const places: number[] = [];
  let place = 0;
  for (const character of shown) {
    place = text.indexOf(character, place);
    for (const end = place + character.length; place < end; place++) places.push(place);
  }
  return places;
}
