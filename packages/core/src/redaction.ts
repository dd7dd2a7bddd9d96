import { isObject } from "./json-schema.ts";

/** Stands where a credential was. It needs no escaping, so JSON that holds it is still JSON. */
export const REDACTED = "[hubward:redacted]";
/** Stands for text that lockdown keeps from the caller. */
export const WITHHELD = "[withheld]";

/** Shorter secrets are too likely to be ordinary words. */
const SHORTEST_SECRET = 12;

export interface Span {
  start: number;
  end: number;
}

/** Where a credential is in a text. A private key takes in its first and last line, by which it is known. */
export interface FoundCredential extends Span {
  /** Each of these is shown as one marker. None has a line break, so lines keep their numbers. */
  hidden: Span[];
}

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "g");

// None starts with \b, since inside JSON text the character before a token may be the `n` of `\n`.
// Counts have an upper bound, since the engine keeps a place to return to for each repeat.
const TOKEN = anyOf(
  // An installation's token may be a JWT.
  /ghs_\d{1,20}_[\w-]{20,999}(?:\.[\w-]+){0,2}/,
  /gh[pousr]_[A-Za-z\d]{36,999}/,
  // One that was cut short. It must start a word, and hold more than an identifier's small letters.
  /gh[pousr]_(?<!(?<!\\)\w.{4})(?=[a-z]{0,35}[A-Z\d])[A-Za-z\d]{20,999}/,
  /github_pat_(?=[A-Za-z\d]{22}|\w{82})\w{22,999}/,
  /eyJ(?<!(?<!\\)[\w-]eyJ)[\w-]+\.eyJ[\w-]+\.[\w-]+/,
  /hubward_(?:caller|reviewer|operator)_[\w.@-]{1,64}_[\da-f]{48}/,
  /glpat-[\w-]{20,999}/,
  /npm_(?<!\\npm_)[A-Za-z\d]{36,999}/,
  /A[KS]IA(?<!(?<!\\)[A-Za-z\d+].{4})[A-Z2-7]{16}(?![A-Za-z\d+])/,
  /AIza(?<!(?<!\\)[A-Za-z\d+].{4})[\w-]{35}(?![\w+/-])/,
  /xox[abeprs]-\d[A-Za-z\d-]{19,999}/,
  /sk-(?:ant|proj)-(?<!(?<!\\)[A-Za-z]sk-.{4,5})[\w-]{30,999}/,
  /sk_live_[A-Za-z\d]{20,999}/,
);

/** What manuals put in the place of a credential. */
const PLACEHOLDER = /x{8}|X{8}|EXAMPLE|example|[_-](?:your|YOUR|Your)/;

/** Nothing but words and numbers, as in a branch's name. Only a short random key could read so. */
const WORDS = /^(?=.{32})(?:(?:[A-Za-z][a-z]{0,19}\d?|[A-Z]{2,8}|\d{1,8})(?:[-_]+|$)){4,}$/;

const KEY_LABEL = String.raw`[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----`;
/** Between two lines of a key may be indentation, quotes, a diff's sign, a timestamp or a header. */
const GAP = String.raw`(?:(?!-----[BE]|@@ -|diff --git)[^]){0,100}?`;
/** Some writers of JSON escape each slash. A longer line counts as several. */
const KEY_LINE = String.raw`(?:\\/|[A-Za-z\d+/]){32,4096}`;
const END = `-----END ${KEY_LABEL}`;
/** An excerpt or a diff's hunk may have only the start of a key, or only its end. */
const PRIVATE_KEY = new RegExp(
  String.raw`-----BEGIN ${KEY_LABEL}(?:(?=(${GAP}${KEY_LINE}))\1){1,256}(?:${GAP}${END}|(?:\W|\\[nr]){1,16}[A-Za-z\d+/]{16,31})?` +
    `|${END}(?<=((?:${KEY_LINE}${GAP}){1,256})${END})`,
  "g",
);
/** Base64, once an escaped line break has been stepped over. */
const ENCODED = /\\+[nrt]|((?:[A-Za-z\d+/=]+|\\+\/)+)/g;

/** The credentials in `text`, in order: those of well-known shapes, and `secrets`. */
export function findCredentials(text: string, secrets: readonly string[] = []): FoundCredential[] {
  if (!mayHoldCredential(text, secrets)) return [];
  const found = [...findTokens(text), ...findKeys(text), ...secrets.flatMap((secret) => findSecret(text, secret))];
  return joinOverlapping(found).map((group) => ({
    ...extentOf(group),
    hidden: joinOverlapping(group.flatMap(({ hidden }) => hidden)).map(extentOf),
  }));
}

/** Nearly every text has none, and is done with here. */
export function mayHoldCredential(text: string, secrets: readonly string[] = []): boolean {
  if (text.length < SHORTEST_SECRET) return false;
  return (
    text.search(TOKEN) >= 0 ||
    text.includes("PRIVATE KEY") ||
    secrets.some((secret) => secret.length <= text.length && findSecret(text, secret).length > 0)
  );
}

function findTokens(text: string): FoundCredential[] {
  const spans = [...text.matchAll(TOKEN)]
    .filter(([token]) => !PLACEHOLDER.test(token) && !WORDS.test(token))
    .map((match) => spanOf(match));
  return spans.map((span) => ({ ...span, hidden: [span] }));
}

function findKeys(text: string): FoundCredential[] {
  return [...text.matchAll(PRIVATE_KEY)].flatMap((match) => {
    const { start, end } = spanOf(match);
    const key = { start: start - (match[2]?.length ?? 0), end };
    const hidden = linesOfKey(text, key);
    return hidden.length > 0 ? { ...key, hidden } : [];
  });
}

/** The base64 of a key, from its first line that looks random. Without one it is code about keys, or a placeholder. */
function linesOfKey(text: string, key: Span): Span[] {
  const whole = text.slice(key.start, key.end);
  const isBare = whole.startsWith("-----")
    ? !/[-+ ]/.test(text[key.start - 1] ?? "")
    : /(?:\n|\\n)-----END/.test(whole);
  const lines: Span[] = [];
  for (const match of whole.matchAll(ENCODED)) {
    const { start, end } = spanOf(match, key.start);
    // In a diff, the sign is not the key's.
    const sign = Number(!isBare && text[start] === "+" && startsLine(text, start));
    const line = match[1]?.slice(sign) ?? "";
    const isLast =
      line !== "" && line.length % 4 === 0 && !/^[.:]|[ .:-]$/.test(`${text[start - 1]}${text[end] ?? ""}`);
    if (lines.length > 0 ? line.length >= 16 || isLast : looksRandom(line)) lines.push({ start: start + sign, end });
  }
  return lines;
}

const startsLine = (text: string, at: number): boolean => at === 0 || text[at - 1] === "\n" || text.endsWith("\\n", at);

const looksRandom = (line: string): boolean =>
  line.length >= 32 && [/[A-Z]/, /[a-z]/, /[\d+/]/].every((kind) => kind.test(line));

/** The ways in which a secret is recognised: as it is, and inside JSON. */
export function formsOf(secret: string): string[] {
  if (secret.length < SHORTEST_SECRET) return [];
  return /["\\\p{Cc}]/u.test(secret) ? [secret, JSON.stringify(secret).slice(1, -1)] : [secret];
}

function findSecret(text: string, secret: string): FoundCredential[] {
  const found: FoundCredential[] = [];
  for (const form of formsOf(secret)) {
    for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
      const hidden = Array.from(form.matchAll(/[^\r\n]+/g), (line) => spanOf(line, start));
      found.push({ start, end: start + form.length, hidden });
    }
  }
  return found;
}

function spanOf(match: RegExpExecArray, offset = 0): Span {
  return { start: offset + match.index, end: offset + match.index + match[0].length };
}

function extentOf(spans: Span[]): Span {
  return spans.reduce<Span>((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }), {
    start: Infinity,
    end: 0,
  });
}

function joinOverlapping<Each extends Span>(spans: Each[]): Each[][] {
  const groups: Each[][] = [];
  let end = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    if (span.start < end) groups.at(-1)?.push(span);
    else groups.push([span]);
    end = Math.max(end, span.end);
  }
  return groups;
}

/** `text` with a marker for each hidden part of `credentials`, which were found in it. */
export function mask(text: string, credentials: FoundCredential[]): string {
  const hidden = credentials.flatMap((credential) => credential.hidden);
  const before = hidden.map(({ start }, index) => text.slice(hidden[index - 1]?.end ?? 0, start));
  return [...before, text.slice(hidden.at(-1)?.end ?? 0)].join(REDACTED);
}

/** `text` without credentials of well-known shapes, and without `secrets`. */
export function redact(text: string, secrets: readonly string[] = []): string {
  const credentials = findCredentials(text, secrets);
  return credentials.length > 0 ? mask(text, credentials) : text;
}

/** Whether any string or key of a JSON value has something that `redact` would remove. */
export function holdsCredential(value: unknown, secrets: readonly string[] = []): boolean {
  if (typeof value === "string") return findCredentials(value, secrets).length > 0;
  if (Array.isArray(value)) return value.some((item) => holdsCredential(item, secrets));
  return (
    isObject(value) &&
    Object.keys(value).some((name) => holdsCredential(name, secrets) || holdsCredential(value[name], secrets))
  );
}

/** `redact` for every string and key of a JSON value. One that holds no credential is returned as it is. */
export function redactJson<Value>(value: Value, secrets: readonly string[] = []): Value {
  if (!holdsCredential(value, secrets)) return value;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only the insides of strings have changed
  return redactEach(value, secrets) as Value;
}

function redactEach(value: unknown, secrets: readonly string[]): unknown {
  if (typeof value === "string") return redact(value, secrets);
  if (Array.isArray(value)) return value.map((item) => redactEach(item, secrets));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map((entry) => [redact(entry[0], secrets), redactEach(entry[1], secrets)]),
  );
}
