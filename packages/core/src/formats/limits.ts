// The limits on a file that users write.

export const MAX_MEBIBYTES = 10;
export const MAX_DEPTH = 64;
export const MAX_ALIASED_VALUES = 250_000;
/** Parsing takes some hundred bytes for each word, sign, space or line break, however few bytes it has in the file. */
export const MAX_TOKENS = 5_000_000;
