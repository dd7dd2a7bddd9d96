import { REDACTED } from "@hubward/core/internal";
import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const filler = Array.from({ length: 824 }, (_, index) => `// ${index + 1}\n`).join("");
const cart = (empty) =>
  `${filler}function total(cart) {\n  if (cart.isEmpty) {\n    return ${empty};\n  }\n  return cart.sum;\n}\n`;
const KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj";
const KEY = ["-----BEGIN PRIVATE" + " KEY-----", ...Array(6).fill(KEY_LINE), "-----END PRIVATE KEY-----\n"].join("\n");

const hub = await useHub({
  scenario: {
    version: 1,
    users: [{ login: "acme" }, { login: "outsider" }],
    repositories: [
      {
        name: "acme/app",
        commits: [{ message: "Start", files: { "cart.js": cart("undefined") } }],
        pulls: [
          {
            title: "Empty carts",
            head: "empty",
            author: "outsider",
            commits: [
              { message: "Change", files: { "cart.js": cart("null"), "dos.txt": "one\r\ntwo\r\n", "key.pem": KEY } },
            ],
            reviews: [{ author: "acme", state: "commented", threads: [{ path: "cart.js", line: 827, body: "Null?" }] }],
          },
        ],
      },
    ],
  },
});
const PULL = { ...APP, pullNumber: 1 };
const review = (...comments) => ({
  ...PULL,
  event: "COMMENT",
  comments: comments.map((comment) => ({ path: "cart.js", body: "Why?", ...comment })),
});
const dryRun = (tool, args) => hub.call(tool, { ...args, confirm: false });
const diffOf = async (tool, args) => (await dryRun(tool, args)).preview.change.diff;
const written = async () => (await hub.github("GET /repos/acme/app/pulls/1/comments")).slice(1);
const startReview = () => hub.github("POST /repos/acme/app/pulls/1/reviews", {});
const suggest = (...lines) => ["Better:", "```suggestion", ...lines, "```"].join("\n");
const ZERO = suggest("    return 0;");
const ZERO_AT_827 = `--- a/cart.js
+++ b/cart.js
@@ -824,7 +824,7 @@ the comment suggests
 // 824
 function total(cart) {
   if (cart.isEmpty) {
-    return null;
+    return 0;
   }
   return cart.sum;
 }
`;

describe("a preview", () => {
  test("lets the user see that a suggestion is on the wrong line", async () => {
    const questions = [];
    const agent = await hub.connect({ user: ({ message }) => (questions.push(message), { action: "decline" }) });
    await agent.call("submit_review", review({ line: 828, body: ZERO }));
    expect(questions[0]).toContain("       return null;\n  -  }\n  +    return 0;\n");
  });

  test("shows the code under each comment, down to its line", async () => {
    const args = review({ startLine: 826, line: 827 }, { line: 827, side: "LEFT" }, {}, { path: "dos.txt", line: 1 });
    expect(await diffOf("submit_review", args)).toBe(`--- a/cart.js
+++ b/cart.js
@@ -824,4 +824,4 @@ comment 1 is on the last 2 lines below
 // 824
 function total(cart) {
   if (cart.isEmpty) {
     return null;
--- a/cart.js
+++ b/cart.js
@@ -824,4 +824,4 @@ comment 2 is on the last line below, in the old file
 // 824
 function total(cart) {
   if (cart.isEmpty) {
     return undefined;
--- a/dos.txt
+++ b/dos.txt
@@ -1,1 +1,1 @@ comment 4 is on the last line below
 one
`);
  });

  test("has the change in every tool that makes or publishes a comment", async () => {
    expect(await diffOf("submit_review", review({ line: 827, body: ZERO }))).toBe(ZERO_AT_827);
    // Of an existing comment, GitHub keeps no code below its line.
    const above = ZERO_AT_827.replaceAll(",7", ",4").split("   }\n")[0];
    const [{ id }] = await hub.github("GET /repos/acme/app/pulls/1/comments");
    const reply = { ...APP, commentId: id, body: ZERO, reaction: "+1" };
    expect(await diffOf("add_reply_to_pull_request_comment", reply)).toBe(above);

    await startReview();
    const comment = { ...PULL, path: "cart.js", subjectType: "LINE", quote: "return null;", body: ZERO };
    expect(await diffOf("add_comment_to_pending_review", comment)).toBe(ZERO_AT_827);
    await hub.write("add_comment_to_pending_review", comment);
    const submit = { ...PULL, method: "submit_pending", event: "COMMENT" };
    expect(await diffOf("pull_request_review_write", submit)).toBe(above);
  });

  test("goes by the commit that a pending review is of", async () => {
    await startReview();
    const file = await hub.github("GET /repos/acme/app/contents/cart.js?ref=empty");
    const content = btoa(`// New\n${cart("NaN")}`);
    await hub.github("PUT /repos/acme/app/contents/cart.js", {
      branch: "empty",
      message: "More",
      sha: file.sha,
      content,
    });
    const comment = { ...PULL, path: "cart.js", subjectType: "LINE", line: 827, body: ZERO };
    expect(await diffOf("add_comment_to_pending_review", comment)).toBe(ZERO_AT_827);
  });

  test.for([
    ["an empty suggestion", suggest(), "-    return null;\n   }"],
    ["a longer fence", "````suggestion\r\n```\r\n````", "-    return null;\n+```\n   }"],
    ["a fence that is not closed", "~~~ suggestion\nreturn;", "+return;\n   }"],
    ["an example of a suggestion", `\`\`\`\`md\n${ZERO}\n\`\`\`\``, "is on the last line"],
  ])("reads %s as Markdown does", async ([, body, shown]) => {
    expect(await diffOf("submit_review", review({ line: 827, body }))).toContain(shown);
  });

  test.for([
    ["changes nothing", { line: 827, body: suggest("    return null;") }],
    ["cannot be applied", { quote: "return undefined;", body: ZERO }],
    ["cannot be applied", { body: ZERO }],
    ["not only what was quoted", { quote: "null", body: suggest("0") }],
  ])("warns of a suggestion: %s", async ([warning, comment]) => {
    expect((await dryRun("submit_review", review(comment))).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test("gives away no part of a key, and no quote can test for one", async () => {
    expect(await diffOf("submit_review", review({ path: "key.pem", line: 6 }))).not.toContain("MII");
    expect((await hub.fail("submit_review", review({ path: "key.pem", quote: "MIIEv" }))).message).toContain(
      "does not have",
    );
    const writeBack = review({ path: "key.pem", line: 6, body: suggest(`  ${REDACTED}`) });
    expect((await hub.fail("submit_review", writeBack)).message).toContain("in the place of a credential");
  });

  test("in lockdown withholds an outsider's code, also under a maintainer's comment", async () => {
    const agent = await hub.connect({ lockdown: true });
    const [{ id }] = await hub.github("GET /repos/acme/app/pulls/1/comments");
    for (const [tool, args] of [
      ["add_reply_to_pull_request_comment", { ...APP, commentId: id, body: "Well?" }],
      ["submit_review", review({ line: 827 })],
    ]) {
      expect((await agent.call(tool, { ...args, confirm: false })).preview.change.diff).toBe("[withheld]");
    }
  });
});

describe("a quote", () => {
  test("finds its lines", async () => {
    await hub.write(
      "submit_review",
      review(
        { quote: "return null;" },
        { quote: "\nif (cart.isEmpty) {\r\n\treturn  null;\r\n}\n" },
        { quote: "+    return null;\n   }" },
        { quote: "return undefined" },
        { quote: "}", line: 830 },
        { quote: "return null;\n}", line: 827 },
        { quote: "null", startLine: 826, line: 829 },
        { quote: "one\ntwo", path: "dos.txt" },
        { quote: "-    return", line: 827 },
        { quote: "-    return undefined;\n+    return null;" },
      ),
    );
    expect((await written()).map(({ start_line, line, side }) => [start_line, line, side].join(" ").trim())).toEqual([
      "827 RIGHT",
      "826 828 RIGHT",
      "827 828 RIGHT",
      "827 LEFT",
      "830 RIGHT",
      "827 828 RIGHT",
      "826 829 RIGHT",
      "1 2 RIGHT",
      "827 LEFT",
      "827 RIGHT",
    ]);
  });

  test("stops a comment that is miscounted, ambiguous or outside the diff", async () => {
    const args = review({ quote: "return null;", line: 828 }, { quote: "}" }, { quote: "// 17\n" }, { startLine: 826 });
    expect((await hub.fail("submit_review", { ...args, confirm: true })).message.split("; ")).toEqual([
      "cart.js:828 does not have its `quote`, which is at 827",
      "cart.js has its `quote` in several places (828, 830): quote more, or add `line`",
      "cart.js does not have its `quote` within one range of the diff",
      "cart.js has a `startLine` but no `line`.",
    ]);
    expect(hub.mutations()).toEqual([]);
  });
});

describe("comments on whole files", () => {
  const args = review({}, { line: 827 }, { path: "dos.txt" });
  const expectOneReview = async () => {
    expect((await written()).map(({ subject_type, path }) => `${subject_type} ${path}`)).toEqual([
      "line cart.js",
      "file cart.js",
      "file dos.txt",
    ]);
    expect((await hub.github("GET /repos/acme/app/pulls/1/reviews")).slice(1)).toMatchObject([{ state: "COMMENTED" }]);
  };

  test("are part of the one review", async () => {
    expect(await hub.write("submit_review", args)).toMatchObject({ state: "COMMENTED" });
    await expectOneReview();
  });

  test.for(["/graphql", "/repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events"])(
    "are finished by a repeat when %s has failed",
    async (route) => {
      hub.sandbox.inject({ route, status: 422, times: 1 });
      expect(await hub.fail("submit_review", { ...args, confirm: true })).toMatchObject({ written: true });
      await hub.call("submit_review", { ...args, confirm: true });
      await expectOneReview();
    },
  );
});
