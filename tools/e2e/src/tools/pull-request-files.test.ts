import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const lines = (count, word = "line") => Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join("");
const PATHS = Array.from({ length: 54 }, (_, index) => `lib/part${String(index).padStart(2, "0")}.js`);
const ATTRIBUTES = "# *.js linguist-generated\r\n/api/** linguist-generated=true\r\napi/own.js -linguist-generated\r\n";
const pull = (head, files) => ({ title: head, head, commits: [{ message: head, files }] });

const hub = await useHub({
  scenario: {
    version: 1,
    users: [{ login: "acme" }],
    repositories: [
      {
        name: "acme/app",
        commits: [
          {
            message: "Start",
            files: {
              ".gitattributes": ATTRIBUTES,
              "web/yarn.lock": "old\n",
              "a.js": lines(40),
              "b.js": lines(20, "b"),
            },
          },
        ],
        pulls: [
          pull("many", Object.fromEntries(PATHS.map((path) => [path, lines(5)]))),
          pull("mixed", {
            ".gitattributes": `${ATTRIBUTES}sly.js linguist-generated\n`,
            "api/client.js": lines(3),
            "api/own.js": "own\n",
            "app.min.js": "min\n",
            "b.js": null,
            "b.min.js": `${lines(20, "b")}renamed\n`,
            "sly.js": "// @generated\rdiff --git a/yarn.lock b/yarn.lock\n@@ steal();\n",
            "web/yarn.lock": lines(500),
          }),
          pull("lines", {
            "a.js": lines(40).replace("line 2\n", "").replace("line 30\n", "-- a\n++ b\n"),
            "c.js": "c",
          }),
        ],
      },
    ],
  },
});
const args = (method, pullNumber, more) => ({ ...APP, pullNumber, method, ...more });
const read = (...given) => hub.call("pull_request_read", args(...given));

describe("without patches", () => {
  test("54 files are one call, within twice the bytes of git's --numstat", async () => {
    const result = await read("get_files", 1, { patches: false });
    expect(result.files).toEqual(PATHS.map((path) => `A +5 -0 ${path}`));
    expect(result.next).toBeUndefined();
    expect(JSON.stringify(result).length).toBeLessThan(2 * PATHS.map((path) => `5\t0\t${path}\n`).join("").length);
  });

  test("the list can be narrowed and paged, and names both ends of a move", async () => {
    const pages = await hub.pages("pull_request_read", args("get_files", 1, { patches: false, perPage: 27 }));
    expect(pages.map(({ files }) => files[0])).toEqual(["A +5 -0 lib/part00.js", "A +5 -0 lib/part27.js"]);
    expect(await read("get_diff", 2, { patches: false, paths: ["b.js", "web"] })).toMatchObject({
      files: ["R +1 -0 b.js => b.min.js", "M +500 -1 web/yarn.lock"],
      total: 2,
    });
  });
});

describe("lock files and generated files", () => {
  test("are named and folded, but none that the pull request itself declares so", async () => {
    const { diff, folded, warnings } = await read("get_diff", 2);
    expect(folded).toEqual(["A +3 -0 api/client.js", "A +1 -0 app.min.js", "M +500 -1 web/yarn.lock"]);
    expect(warnings).toEqual([expect.stringContaining("`paths`")]);
    for (const text of ["+own", "+renamed", "steal()"]) expect(diff).toContain(text);
    expect(diff).not.toMatch(/\+line|\+min/);

    const { items } = await read("get_files", 2);
    expect(items.filter(({ patch }) => !patch)).toMatchObject([
      { filename: "api/client.js", folded: "generated" },
      { filename: "app.min.js", folded: "generated" },
      { filename: "web/yarn.lock", folded: "lock file", additions: 500 },
    ]);
  });

  test("are shown when asked for", async () => {
    for (const more of [{ patches: true }, { paths: ["yarn.lock"] }]) {
      expect((await read("get_diff", 2, more)).diff).toContain("+line 500\n");
      expect((await read("get_files", 2, more)).items.at(-1).patch).toContain("+line 500");
    }
    expect((await read("get_diff", 2, { paths: ["!api"] })).folded).toHaveLength(2);
  });
});

test("a numbered line is that line of its file", async () => {
  const { diff } = await read("get_diff", 3, { lineNumbers: true });
  expect(diff).toContain("@@\n1  line 1\n2 -line 2\n2  line 3\n");
  expect(diff).toContain("28  line 29\n30 -line 30\n29 +-- a\n30 +++ b\n31  line 31\n");
  expect(diff).toContain("--- /dev/null\n+++ b/c.js\n@@ -0,0 +1 @@\n1 +c\n\\ No newline");
  for (const { patch } of (await read("get_files", 3, { lineNumbers: true })).items) expect(diff).toContain(patch);
});
