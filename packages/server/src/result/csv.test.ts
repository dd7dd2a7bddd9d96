import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { toCsv } from "./csv.ts";

test("notes come first, then a sorted column for each path", () => {
  const items = [
    { number: 1, user: { login: "a" }, labels: ["bug", "docs"], draft: false, body: " one\n\n two " },
    { number: -2, title: 'Say "hi", twice', reviews: [{ id: 1 }], milestone: null },
  ];
  expect(toCsv({ items, total: 9, next: { cursor: "abc" } }).split("\n")).toEqual([
    "# next.cursor: abc",
    "# total: 9",
    "",
    "body,draft,labels,milestone,number,reviews,title,user.login",
    'one two,false,"bug;docs",,1,,,a',
    ',,,,-2,"{""id"":1}","Say ""hi"", twice",',
    "",
  ]);
});

test("no rows means no header", () => {
  expect([toCsv({ items: [] }), toCsv({ items: [], total: 0 })]).toEqual(["", "# total: 0\n"]);
});

test.each(["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", "＝1"])("no cell starts as the formula %j", (text) => {
  const csv = toCsv({ items: [{ title: text, body: ` ${text}`, labels: [text] }], warnings: [`a,${text}\n${text}`] });
  const cells = parse(csv, { relax_column_count: true, record_delimiter: "\n" }).flat();
  expect(cells).toContain(`'${text}`);
  expect(cells.filter((cell) => /^[=+\-@\t\r＝]/.test(cell))).toEqual([]);
});
