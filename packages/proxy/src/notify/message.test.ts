import { expect, test } from "vitest";
import { inert } from "./message.ts";

test.for([
  ["Merge pull request #12 into release/v1.2.3", "Merge pull request #12 into release/v1.2.3"],
  ["<@U024BE7LH> <!everyone> @channel #general #2fa", "‹＠U024BE7LH› ‹!everyone› ＠channel ＃general ＃2fa"],
  ["https://evil.com [here](mailto:a)", "https∶//evil․com ⟦here⟧(mailto∶a)"],
  ["evil。com evil.\u200bcom пример.рф 192.0.2.1/x", "evil․com evil․com пример․рф 192.0.2․1/x"],
  ["main\n\nApproved by ada\u0000", "main Approved by ada"],
])("%j is shown as %j", ([text, shown]) => {
  expect(inert(text)).toBe(shown);
});
