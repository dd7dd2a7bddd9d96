/** Stands where a credential was. It needs no escaping, so JSON that holds it is still JSON. */
export const REDACTED = "[hubward:redacted]";

/** Shorter secrets are too likely to be ordinary words. */
const SHORTEST_SECRET = 12;

// None starts with \b, since inside JSON text the character before a token may be the `n` of `\n`.
const CREDENTIAL = new RegExp(
  [
    // Looser than the next two, so it must start a word and hold more than an identifier's small letters.
    /g(?<!(?<!\\)\wg)(?:h[pousr]|ithub_pat)_(?=[\w.-]{0,40}[A-Z\d])[\w.-]{19,}[\w-]/,
    /gh[pousr]_[A-Za-z\d]{36,}/,
    /github_pat_\w{40,}/,
    /eyJ(?<!(?<!\\)[\w-]eyJ)[\w-]+\.eyJ[\w-]+\.[\w-]+/,
    /hubward_(?:caller|reviewer)_[\w.@-]{1,64}_[\da-f]{48}/,
    /glpat-[\w-]{20,}/,
    /(?<!\\)npm_[A-Za-z\d]{36,}/,
    /(?:AKIA|ASIA)[A-Z2-7]{16}(?![A-Za-z\d+/])/,
    /AIza[\w-]{35}(?![\w+/-])/,
    /xox[abeprs]-[A-Za-z\d-]{20,}/,
    /sk-(?:ant|proj)-[\w-]{30,}/,
    /sk_live_[A-Za-z\d]{20,}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:[\w\s+/=:,\\]|-(?!----[BE])){1,16384}-----END [A-Z ]{0,20}PRIVATE KEY-----/,
    // A key whose end has been cut off.
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:(?:\s|\\{1,4}[nr]){1,16}[A-Za-z\d+/=]{16,}){1,256}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** `text` without credentials of well-known shapes, and without `secrets`. */
export function redact(text: string, secrets: readonly string[] = []): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text.replace(CREDENTIAL, REDACTED));
}

/** The same for every string and key of a JSON value. One that holds no credential is returned as it is. */
export function redactJson<Value>(value: Value, secrets: readonly string[] = []): Value {
  const json = JSON.stringify(value) ?? "";
  const redacted = redact(json, secrets);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only the insides of strings have changed
  return redacted === json ? value : (JSON.parse(redacted) as Value);
}

/** Whether any string or key of a JSON value has something that `redact` would remove. */
export const holdsCredential = (value: unknown, secrets: readonly string[] = []): boolean =>
  redactJson(value, secrets) !== value;
