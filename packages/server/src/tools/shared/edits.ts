import type { Edit } from "@hubward/core";
import { invalidArguments, mask, MAX_MADE_BYTES, REDACTED, type Span, tooMuchMade } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";
import type { Redactor } from "../../result/redactor.ts";
import { carryOver, markersFor, requireStillHidden, slice, unmasked } from "./markers.ts";
import { describeMatches, describeNearMiss } from "./mismatch.ts";

export interface TextKind {
  /** Other people's writing, which reads show without its invisible characters. Files are not prose. */
  prose: boolean;
}

interface ShownAs extends TextKind {
  redactor: Redactor;
}

/** `text` after each edit in turn. An edit matches the text as reads show it, once unless `replace_all`, and changes nothing else. */
export function applyEdits(text: string, edits: Edit[], shownAs: ShownAs): string {
  return edits.reduce(
    (current, edit, index) => applyEdit(current, withLineEndsOf(current, edit), index, shownAs),
    text,
  );
}

function applyEdit(text: string, edit: Edit, index: number, { prose, redactor }: ShownAs): string {
  const { old_text, new_text } = edit;
  const visible = (whole: string): string => (prose ? stripInvisible(whole) : whole);
  const clean = visible(text);
  const credentials = redactor.find(clean);
  // Matching only what is shown leaves no way to try out guesses at a credential.
  const matches = matchesOf(mask(clean, credentials), edit, index);
  if (matches.length * new_text.length > MAX_MADE_BYTES) throw tooMuchMade();
  const markers = markersFor(credentials);

  const places = clean === text ? [] : placesIn(text, clean);
  const inText = (span: Span): Span => ({
    start: places[span.start] ?? span.start,
    end: (places[span.end - 1] ?? span.end - 1) + 1,
  });
  const kept = new Set(credentials);
  let [edited, done] = ["", 0];
  for (const at of matches) {
    const match = { start: at, end: at + old_text.length };
    const span = { start: unmasked(match.start, markers, index), end: unmasked(match.end, markers, index) };
    const within = markers.filter((marker) => contains(match, marker));
    const hidden = new Map(within.map((marker) => [marker.start - at, slice(text, inText(marker.hides))]));
    const isCarried = within.length > 0 && new_text.includes(REDACTED);
    if (!isCarried) for (const each of kept) if (each.hidden.every((part) => contains(span, part))) kept.delete(each);
    const replaced = inText(span);
    edited += text.slice(done, replaced.start) + (isCarried ? carryOver(edit, hidden, index) : new_text);
    done = replaced.end;
  }
  edited += text.slice(done);

  requireStillHidden(
    [...kept].map((each) => slice(clean, each)),
    visible(edited),
    redactor,
    index,
  );
  return edited;
}

const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Browsers and Windows editors save CRLF, and models write LF. An edit that spells out a CR is taken as it is. */
function withLineEndsOf(text: string, edit: Edit): Edit {
  if (!text.includes("\r\n") || /(?<!\r)\n/.test(text) || edit.old_text.includes("\r")) return edit;
  const crlf = (part: string): string => part.replaceAll(/\r?\n/g, "\r\n");
  return { ...edit, old_text: crlf(edit.old_text), new_text: crlf(edit.new_text) };
}

function matchesOf(text: string, { old_text: wanted, replace_all }: Edit, index: number): number[] {
  const name = `\`edits[${index}].old_text\``;
  // Half of a surrogate pair would match inside a character.
  const at = /\p{Surrogate}/u.test(wanted) ? -1 : text.indexOf(wanted);
  if (at < 0) {
    const missing = `${name} is not in the text${index > 0 ? ", as the edits before it leave it" : ""}`;
    throw invalidArguments(
      [missing, describeNearMiss(text, wanted)].filter(Boolean).join(". "),
      "Nothing was written. Read the text again and copy the passage exactly, with its whitespace.",
    );
  }
  if (!replace_all && text.includes(wanted, at + 1)) {
    throw invalidArguments(
      `${name} is in the text more than once: ${describeMatches(text, wanted)}`,
      "Nothing was written. Include enough of the text around it to match in one place, or set `replace_all`.",
    );
  }
  const matches: number[] = [];
  for (let next = at; next >= 0; next = text.indexOf(wanted, next + wanted.length)) matches.push(next);
  return matches;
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
