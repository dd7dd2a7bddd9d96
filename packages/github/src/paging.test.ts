import { expect, test } from "vitest";
import { answer, failure, REPO, stub } from "../test/stub.ts";

const ISSUES = "GET /repos/{owner}/{repo}/issues";
const linked = (rows, query) => answer(200, rows, { link: `</api/v3/repositories/1/issues?${query}>; rel="next"` });

test("the next position is the paging part of the next link", async () => {
  const link =
    '</x?page=1>; rel="prev", </x?labels=a,b&per_page=2&after=Y3%3D&page=3>; rel="next", </x?page=9>; rel="last"';
  const { reader, seen } = await stub(
    answer(200, [1, 2], { link }),
    answer(200, [3], { link: '</x?page=2>; rel="prev"' }),
  );
  const { next } = await reader.page(ISSUES, REPO, { size: 2 });
  expect(next).toEqual({ page: "3", after: "Y3=" });
  expect(await reader.page(ISSUES, REPO, { size: 2, position: next })).toEqual({ data: [3] });
  expect(seen[1].url).toBe("/repos/acme/app/issues?per_page=2&page=3&after=Y3%3D");
});

test("a forged position can only page", async () => {
  const { reader, seen } = await stub(answer(200, []));
  const position = { owner: "other", state: "all", per_page: "1", page: "2&state=all", after: { a: 1 } };
  await reader.page(ISSUES, REPO, { position });
  expect(seen[0].url).toBe("/repos/acme/app/issues?page=2%26state%3Dall");
});

test("all() goes past an empty page, on the caller's route", async () => {
  const { reader, seen } = await stub(linked([1], "page=2"), linked([], "page=3"), answer(200, [2]));
  expect(await reader.all(ISSUES, { ...REPO, state: "all" })).toEqual([1, 2]);
  expect(seen[2].url).toBe("/repos/acme/app/issues?state=all&per_page=100&page=3");
});

test("all() stops at its limit", async () => {
  const { reader, seen } = await stub(linked([1, 2], "page=2"), linked([3, 4], "page=3"));
  expect(await reader.all(ISSUES, REPO, { limit: 3 })).toEqual([1, 2, 3]);
  expect(seen).toHaveLength(2);
});

test("all() reads a 204 as no rows", async () => {
  const { reader } = await stub(answer(204));
  expect(await reader.all("GET /repos/{owner}/{repo}/contributors", REPO)).toEqual([]);
});

test.each([
  ["to another host", answer(200, [1], { link: '<https://other.example.com/x?page=2>; rel="next"' })],
  ["no further", linked([1], "page=2")],
  ["no further", linked([1], "offset=2")],
])("a link that leads %s is an error, not the end", async (where, reply) => {
  const { reader } = await stub(reply);
  expect(await failure(reader.all(ISSUES, REPO))).toMatchObject({
    code: "unavailable",
    message: expect.stringContaining(where),
  });
});
