const INVISIBLE = String.raw`[[\p{Default_Ignorable_Code_Point}\p{Cc}\uFFF9-\uFFFB]--[\t\n\r]]`;
const PICTOGRAPH = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}]`;
/** A letter or mark of a script that joins its letters or has no spaces, such as Arabic, Bengali or Thai. */
const SHAPED = String.raw`[[\p{L}\p{M}]--[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Common}${INVISIBLE}]]`;
/** Letters only: one of the direction marks belongs to the Arabic script itself. */
const RIGHT_TO_LEFT = /(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Uses that scripts and emoji need. Each hangs on a visible neighbour, so none can be chained into a message. */
const NEEDED = [
  String.raw`\p{RGI_Emoji_Tag_Sequence}`,
  String.raw`(?<=${PICTOGRAPH}\uFE0F?)\u200D(?=${PICTOGRAPH})`,
  String.raw`(?<=[#*0-9])[\uFE0E\uFE0F]`,
  String.raw`(?<=[[^\p{ASCII}]--${INVISIBLE}])[\uFE00-\uFE0F]`,
  String.raw`(?<=\p{Ideographic})[\u{E0100}-\u{E01EF}]`,
  String.raw`(?<=${SHAPED})[\u034F\u180B-\u180F\u200B-\u200D\u2060]`,
  String.raw`(?<!${INVISIBLE})[\u200C\u200D](?=${SHAPED})`,
];
/** Marks, embeddings and isolates order mixed text. The two overrides only disguise it, and always go. */
const DIRECTION = String.raw`(?<!${INVISIBLE}{2})[\u061C\u200E\u200F\u202A-\u202C\u2066-\u2069]`;

const ANY_INVISIBLE = new RegExp(INVISIBLE, "v");
const IN_PLAIN_TEXT = new RegExp(`(${NEEDED.join("|")})|${INVISIBLE}`, "gv");
const IN_MIXED_TEXT = new RegExp(`(${[...NEEDED, DIRECTION].join("|")})|${INVISIBLE}`, "gv");

/** Removes the characters that can carry instructions which no reader sees. */
export function stripInvisible(text: string): string {
  return replaceInvisible(text, () => "");
}

/** Spells out the same characters, for a person who must see all that they are agreeing to. */
export function revealInvisible(text: string): string {
  return replaceInvisible(text, (character) => `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`);
}

export function replaceInvisible(text: string, replacement: (character: string) => string): string {
  if (!/[^\t\n\r -~]/.test(text) || !ANY_INVISIBLE.test(text)) return text;
  const pattern = RIGHT_TO_LEFT.test(text) ? IN_MIXED_TEXT : IN_PLAIN_TEXT;
  return text.replace(pattern, (character: string, needed: string | undefined) => needed ?? replacement(character));
}
