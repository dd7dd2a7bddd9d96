import fc from "fast-check";
import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { runs } from "../harness/seed.ts";

const hub = await useHub({ toolsets: ["essentials"] });

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]|[^\P{Cc}\t\n\r]/gu;
const EVERY_INVISIBLE = [0, 0xe0000].flatMap((plane) =>
  Array.from({ length: 0x10000 }, (_, i) => String.fromCodePoint(plane + i)).filter((one) => one.match(INVISIBLE)),
);
const invisible = fc.oneof(
  fc.constantFrom(...EVERY_INVISIBLE),
  fc.constantFrom(...EVERY_INVISIBLE.filter((one) => /\p{Cf}/u.test(one) && one.length === 1)),
  fc.constantFrom("\u200B", "\u200C", "\u200D", "\uFE0F", "\u200F", "\u061C", "\u{E0100}"),
);
const mixture = (...visible) =>
  fc
    .array(fc.oneof(fc.constantFrom(...visible), invisible), { maxLength: 200, size: "max" })
    .map((parts) => `x${parts.join("")}x`);

async function shown(body) {
  const fault = { route: "/repos/{owner}/{repo}/issues/{issue_number}", headers: { etag: '"new"' } };
  const lift = hub.sandbox.inject({ ...fault, rewrite: (issue) => ({ ...issue, body }) });
  return hub.call("get_issue", { ...APP, issue_number: 1 }).finally(lift);
}

test("Latin text keeps all that is visible and nothing else, and a loss is reported", async () => {
  const property = fc.asyncProperty(mixture("a", " ", "\r\n", "<b>", "&amp;", "`"), async (text) => {
    const { body, warnings } = await shown(text);
    expect(body).toBe(text.replaceAll(INVISIBLE, ""));
    expect(warnings !== undefined).toBe(body !== text);
  });
  await fc.assert(property, runs(40));
});

test("in any script, nothing visible is lost and no run of invisible characters is long enough to hide a word", async () => {
  const property = fc.asyncProperty(
    mixture("a", "1", "م", "ש", "ක", "ไ", "葛", "👩", "🏽", "🏴", "\u0301"),
    async (text) => {
      const { body } = await shown(text);
      expect(body.replaceAll(INVISIBLE, "")).toBe(text.replaceAll(INVISIBLE, ""));
      expect(body).not.toMatch(new RegExp(`(?:${INVISIBLE.source}){4}`, "u"));
      expect(body).not.toMatch(/[\u202D\u202E\u{E0000}-\u{E007F}]/u);
    },
  );
  await fc.assert(property, runs(40));
});
