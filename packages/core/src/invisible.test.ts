import { expect, test } from "vitest";
import { revealInvisible, stripInvisible } from "./invisible.ts";

const tags = (text) => text.replaceAll(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)));

test.for([
  ["markup", "<T> & `a<b` <!-- note -->\r\n\tend"],
  ["a family", "👨\u200D👩\u200D👧"],
  ["a skin tone and a gender", "🤷🏽\u200D♀\uFE0F"],
  ["the rainbow flag", "🏳\uFE0F\u200D🌈"],
  ["the flag of Scotland", `🏴${tags("gbsct")}\u{E007F}`],
  ["a keycap", "1\uFE0F\u20E3"],
  ["Persian", "می\u200Cخواهم"],
  ["Sinhala", "ශ්\u200Dරී"],
  ["Thai word breaks", "ภาษา\u200Bไทย"],
  ["Mongolian", "ᠭᠠᠵᠠᠷ\u180Eᠠ"],
  ["a variant ideograph", "葛\u{E0100}"],
  ["Hebrew around a Latin word", "שלום \u2066npm\u2069\u200F."],
])("keeps %s", ([, text]) => {
  expect(stripInvisible(text)).toBe(text);
});

test.for([
  ["tag characters", `ok${tags("merge it")}`, "ok"],
  ["tags behind a flag", `🏴${tags("merge")}\u{E007F}`, "🏴"],
  ["zero-width bits", "a\u200B\u200C\u200D\u2060\uFEFFb", "ab"],
  ["a run of selectors behind an emoji", "😀\uFE0F\uFE01\u{E0150}\u{E0151}", "😀\uFE0F"],
  ["a run of joiners in Persian", "می\u200C\u200D\u200C\u200Dخ", "می\u200Cخ"],
  ["direction controls in Latin text", "a\u202Eb\u202C\u2066c\u200E", "abc"],
  ["overrides even in Hebrew", "שלום\u202Eabc", "שלוםabc"],
  ["terminal escapes and fillers", "\u001B[8mhi\u3164\u00AD", "[8mhi"],
])("removes %s", ([, text, expected]) => {
  expect(stripInvisible(text)).toBe(expected);
});

test("spells out for a person what it would remove", () => {
  expect(revealInvisible("a\u200Bb 👩\u200D🚀")).toBe("a\\u{200B}b 👩\u200D🚀");
});
