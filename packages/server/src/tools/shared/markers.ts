// An edit sees a marker where the text has a credential.
import type { Edit } from "@hubward/core";
import { type FoundCredential, invalidArguments, REDACTED, type Span } from "@hubward/core/internal";
import type { Redactor } from "../../result/redactor.ts";

/** A marker in the text as it is shown, and the part of the unredacted text that it stands for. */
interface Marker extends Span {
  hides: Span;
}

export const slice = (text: string, { start, end }: Span): string => text.slice(start, end);

export function markersFor(credentials: FoundCredential[]): Marker[] {
  let shift = 0;
  return credentials
    .flatMap(({ hidden }) => hidden)
    .map((hides) => {
      const start = hides.start + shift;
      shift += REDACTED.length - (hides.end - hides.start);
      return { start, end: start + REDACTED.length, hides };
    });
}

/** Where a place in the shown text is once its credentials are back. */
export function unmasked(place: number, markers: Marker[], index: number): number {
  const last = markers.findLast(({ start }) => start < place);
  if (!last) return place;
  if (place >= last.end) return last.hides.end + place - last.end;
  throw invalidArguments(
    `\`edits[${index}].old_text\` has only a part of ${REDACTED}, which stands for a credential`,
    "Nothing was written. Include the whole marker, or none of it.",
  );
}

/** The new text, in which each marker has become what the old text's marker of the same rank stood for. */
export function carryOver({ old_text, new_text }: Edit, hiddenAt: Map<number, string>, index: number): string {
  const [first = "", ...afterOld] = old_text.split(REDACTED);
  const [head = "", ...afterNew] = new_text.split(REDACTED);
  if (afterOld.length !== afterNew.length) {
    throw invalidArguments(
      `In \`edits[${index}]\`, it is unclear which credential each ${REDACTED} of \`new_text\` stands for`,
      "Nothing was written. Keep all the markers of `old_text`, in their order, or none. Remove a credential in an edit of its own.",
    );
  }
  let at = first.length;
  return afterNew.reduce((result, following, rank) => {
    // A text may also hold the marker's own letters.
    const original = hiddenAt.get(at) ?? REDACTED;
    at += REDACTED.length + (afterOld[rank]?.length ?? 0);
    return result + original + following;
  }, head);
}

/** A credential is known by its shape, so a letter joined to it, or a change inside a key, could bring it to light. */
export function requireStillHidden(credentials: string[], edited: string, redactor: Redactor, index: number): void {
  if (credentials.length === 0) return;
  const found = new Set(redactor.find(edited).map((credential) => slice(edited, credential)));
  if (credentials.every((credential) => found.has(credential))) return;
  throw invalidArguments(
    `\`edits[${index}]\` would alter a credential`,
    `Nothing was written. Join no text to ${REDACTED}, and keep or remove a private key whole, from its BEGIN line to its END line.`,
  );
}
