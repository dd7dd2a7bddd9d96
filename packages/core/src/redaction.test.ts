import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { holdsCredential, redact, REDACTED, redactJson } from "./redaction.ts";

const { privateKey, publicKey } = generateKeyPairSync("rsa", {
  modulusLength: 1024,
  privateKeyEncoding: { type: "pkcs1", format: "pem" },
  publicKeyEncoding: { type: "spki", format: "pem" },
});
const KEY = privateKey.trim().split("\n");
const [BEGIN, END] = [KEY[0], KEY.at(-1)];

test.each([
  `ghp_${"a".repeat(36)}`,
  `ghp_${"a1".repeat(12)}`,
  `github_pat_${"a_1".repeat(28)}`,
  `AKIA${"A".repeat(16)}`,
  `npm_${"a".repeat(36)}`,
  `ghs_8_${"a1".repeat(20)}.b-c.d`,
  `eyJ${"a".repeat(20)}.eyJ${"b".repeat(20)}.c-d`,
  `hubward_caller_triage-bot_${"a1".repeat(24)}`,
  `xoxb-${"12-ab".repeat(8)}`,
  `sk-ant-${"a1".repeat(20)}`,
  "glpat-kvbuw-iqsoy_avhdwagx",
  `sk-proj-${"aB3x-Qr_".repeat(8)}`,
])("a token goes, also from JSON inside JSON, which stays JSON: %s", (token) => {
  const value = { text: JSON.stringify({ body: `a\n${token}\n"b"` }) };
  expect(JSON.parse(redactJson(value).text)).toEqual({ body: `a\n${REDACTED}\n"b"` });
  expect(holdsCredential([{ [token]: 1 }])).toBe(true);
});

test.each([
  ["a file", (lines) => lines.join("\n")],
  ["CRLF", (lines) => lines.join("\r\n")],
  ["YAML", (lines) => `key: |\n  ${lines.join("\n  ")}`],
  ["a variable", (lines) => `KEY=${lines.join(" ")}`],
  ["JSON in JSON", (lines) => JSON.stringify(JSON.stringify(lines.join("\n")))],
  ["JSON with escaped slashes", (lines) => JSON.stringify(lines.join("\n")).replaceAll("/", "\\/")],
  ["source code", (lines) => lines.map((line) => `  "${line}\\n"`).join(" +\n")],
  ["added lines", (lines) => `@@ -0,0 +1,15 @@\n+${lines.join("\n+")}`],
  ["removed lines", (lines) => `@@ -1,15 +0,0 @@\n-${lines.join("\n-")}`],
  ["a log", (lines) => lines.map((line) => `2026-01-05T09:00:00.1234567Z ${line}`).join("\n")],
])("in %s, each line of a key becomes a marker, also when only one end is there", (_, write) => {
  for (const lines of [KEY, KEY.slice(0, 4), KEY.slice(-4)]) {
    const shown = write(lines.map((line) => (line.startsWith("-----") ? line : REDACTED)));
    expect(redact(write(lines))).toBe(shown);
    expect(holdsCredential(shown)).toBe(false);
  }
});

test("a line of a key goes whole, however many escaped slashes it has", () => {
  const line = `${"aB3xQr7".repeat(2)}a\\/`.repeat(4);
  expect(redact(`${BEGIN}\\n${line}\\n${line}`)).toBe(`${BEGIN}\\n${REDACTED}\\n${REDACTED}`);
  expect(redact(`${line}\\n${line}\\n${END}`)).toBe(`${REDACTED}\\n${REDACTED}\\n${END}`);
});

test("a line of a key that starts with a plus is no line of a diff", () => {
  const lines = [KEY[0], KEY[1], `+${KEY[2].slice(1)}`, KEY.at(-1)];
  for (const part of [lines, lines.slice(1)]) expect(redact(JSON.stringify(part.join("\n")))).not.toContain("+");
});

test.each([
  "a".repeat(40),
  JSON.stringify(`ghp_short\npm_${"a".repeat(36)}`),
  "highs_and_lows_of_the_year_2020 github_pat_environment_variable_name",
  "ghs_INSTALLATION_TOKEN_PREFIX_V2 github_pat_FINE_GRAINED_TOKEN_REGEX ghp_token_2024.config.backup.json",
  `ghp_${"x".repeat(36)} ghp_${"X".repeat(36)} ghp_YourPersonalAccessTokenGoesHere1 glpat-${"x".repeat(20)}`,
  "AKIAIOSFODNN7EXAMPLE xoxb-your-slack-bot-token-here sk-ant-your-api-key-goes-here-in-this-place",
  "desk-proj-77-move-the-invoice-list-to-its-own-page-at-last",
  "fix/sk-proj-77-move-the-invoice-list-to-its-own-page-at-last sk-ant-Retry-on-HTTP-529-in-the-v2-client-too",
  "glpat-rotation-for-the-build-servers xoxb-2-scopes-for-the-release-bot",
  "task-proj-migration-of-the-billing-service-2024 EURASIAANDNORTHAMERICAS",
  `${BEGIN} starts a key, and ${END} ends it`,
  `${BEGIN}\nMIIE...\nPaste your key here\n${END}`,
  `if (pem.startsWith("${BEGIN}")) return parseTheTraditionalOpenSslPrivateKeyFormat(pem, "${END}");`,
  publicKey,
])("what only looks like one stays: %s", (text) => {
  const value = { text };
  expect(redactJson(value, ["short"])).toBe(value);
});

test("the text after a token stays", () => {
  expect(redact(`Use ghp_${"a1".repeat(18)}.Then go.`)).toBe(`Use ${REDACTED}.Then go.`);
});

test.each([
  `${BEGIN}\nabc`,
  `${"a".repeat(31)} ${END}`,
  "eyJ",
  "ghp_a.",
  "ghs_a",
  "ghs_1_.",
  "github_pat_.",
  "sk-ant-.",
  `${"a\\/".repeat(7)} ${END}`,
])("many openings without an end take no time: %j", (opening) => {
  const text = opening.repeat(100_000);
  expect(redact(text)).toBe(text);
});

test("an endless token does not exhaust the engine", () => {
  expect(redact(`ghp_${"a".repeat(2e7)}`).startsWith(REDACTED)).toBe(true);
  expect(redact(`${"a\\/".repeat(2e6)}${END}`).endsWith(END)).toBe(true);
});

test("a secret goes even where JSON has to escape it, and its lines stay lines", () => {
  const secret = 'pass"word\\with\nmarks';
  expect(redact(`a ${secret} b`, [secret])).toBe(`a ${REDACTED}\n${REDACTED} b`);
  expect(redact(JSON.stringify(secret), [secret])).toBe(`"${REDACTED}"`);
});
