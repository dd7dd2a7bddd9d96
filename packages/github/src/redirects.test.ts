import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { answer, failure, openIssue, openLog, readRepo, serve, stub, TOKEN } from "../test/stub.ts";
import { resolveHost } from "./host.ts";
import { follow } from "./redirects.ts";

const to = (location, status = 302) => answer(status, "", { location });
const ok = answer(200, { id: 1 });

test.each([301, 302, 307])("a read follows a %i within the API, with the token", async (status) => {
  const { reader, seen } = await stub(to("/api/v3/repositories/1", status), ok);
  expect(await readRepo(reader)).toEqual({ id: 1 });
  expect(seen[1]).toMatchObject({ url: "/repositories/1", headers: { authorization: `Bearer ${TOKEN}` } });
});

test.each([307, 308])("a write follows a %i as the same write", async (status) => {
  const { writer, seen } = await stub(to("/api/v3/repositories/1/issues", status), ok);
  await openIssue(writer);
  expect(seen[1]).toMatchObject({ method: "POST", url: "/repositories/1/issues", body: '{"title":"Crash"}' });
});

test.each([
  [301, "conflict"],
  [302, "outcome_unknown"],
  [303, "outcome_unknown"],
])("a write stops at a %i with %s", async (status, code) => {
  const { writer, seen } = await stub(to("/api/v3/repositories/1/issues", status), ok);
  expect(await failure(openIssue(writer))).toMatchObject({ code, status });
  expect(seen).toHaveLength(1);
});

test.each([readRepo, openIssue])("only a download may leave the API (%#)", async (call) => {
  const elsewhere = await serve(ok);
  const { writer } = await stub(to(`${elsewhere.origin}/api/v3/x?sig=SECRET`, 307));
  const error = await failure(call(writer));
  expect(error.code).toBe("unavailable");
  expect(error.message).not.toContain("SECRET");
  expect(elsewhere.seen).toEqual([]);
});

test("a download goes on without the token, also when sent back", async () => {
  const storage = await serve((response) => to(`${origin}/api/v3/user`)(response));
  const { reader, origin, seen } = await stub(to(`${storage.origin}/log?sig=a%2Bb`), answer(200, "the log"));
  expect(await text(await openLog(reader))).toBe("the log");
  expect(storage.seen[0].url).toBe("/log?sig=a%2Bb");
  expect([seen[0], storage.seen[0], seen[1]].map(({ headers }) => "authorization" in headers)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each(["/storage/log", "/api/v3/../../storage/log", "/api/v3x"])(
  "%s on the API's origin gets no token",
  async (path) => {
    const { reader, seen } = await stub(to(path), answer(200, "the log"));
    await text(await openLog(reader));
    expect(seen[1].headers.authorization).toBeUndefined();
  },
);

test.each([
  [403, "unavailable"],
  [404, "not_found"],
])("a storage host's %i is %s, and its signature is not repeated", async (status, code) => {
  const storage = await serve((response, { url }) => response.writeHead(status).end(`Refused ${url}`));
  const { reader } = await stub(to(`${storage.origin}/log?sig=SECRET`));
  const error = await failure(openLog(reader));
  expect(error.code).toBe(code);
  expect(error.message + error.hint).not.toContain("SECRET");
});

test.each([
  ["https://git.example.com", "http://store.example.com/log"],
  ["https://git.example.com", "http://127.0.0.1/log"],
  ["http://127.0.0.1", "http://store.example.com/log"],
  ["https://git.example.com", "file:///log"],
])("a download from %s is not followed to %s", (origin, location) => {
  const request = { label: "GET /log", kind: "download", method: "GET", url: new URL(origin), headers: {} };
  expect(() => follow(resolveHost(origin), request, { status: 302, headers: { location } }, 0)).toThrow(
    "without https",
  );
});

test("a link follows a rename, and stops before the storage", async () => {
  const storage = await serve(ok);
  const locate = (reader) =>
    reader.locate("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", { owner: "acme", repo: "app", job_id: 1 });
  const { reader } = await stub(
    to("/api/v3/repositories/1/actions/jobs/1/logs", 301),
    to(`${storage.origin}/log?sig=a%2Bb`),
  );
  expect(await locate(reader)).toBe(`${storage.origin}/log?sig=a%2Bb`);
  expect(storage.seen).toEqual([]);
  expect((await failure(locate((await stub(ok)).reader))).message).toContain("without a download address");
});

test("a loop and a missing address both end", async () => {
  const loop = await stub(to("/api/v3/again"));
  expect((await failure(readRepo(loop.reader))).message).toContain("more than 5 times");
  expect(loop.seen).toHaveLength(6);
  expect((await failure(readRepo((await stub(answer(302))).reader))).message).toContain("no valid address");
});
