import { expect, test } from "vitest";
import { answer, connect, cut, failure, openIssue, readRepo, reset, serve, stub } from "../test/stub.ts";

const ok = answer(200, { id: 1 });

test.each([
  ["a 502", answer(502)],
  ["a reset", reset],
  ["a cut body", cut],
  ["a rate limit that ends at once", answer(429, {}, { "retry-after": "0" })],
])("a read gets past %s", async (_, fault) => {
  const { reader, seen } = await stub(fault, ok);
  expect(await readRepo(reader)).toEqual({ id: 1 });
  expect(seen).toHaveLength(2);
});

test("a read gives up after three attempts", async () => {
  const { reader, seen } = await stub(answer(503));
  expect(await failure(readRepo(reader))).toMatchObject({ code: "unavailable", status: 503 });
  expect(seen).toHaveLength(3);
});

test.each([
  ["a 500", answer(500)],
  ["a 504 page", answer(504, "<html>")],
  ["a reset", reset],
  ["a cut body", cut],
  ["half its JSON", answer(201, '{"id":')],
  ["an empty 200", answer(200)],
  ["null", answer(201, "null")],
  ["broken gzip", answer(201, "{}", { "content-encoding": "gzip" })],
])("a write answered by %s is sent once, and its outcome is unknown", async (_, fault) => {
  const { writer, seen } = await stub(fault, ok);
  expect((await failure(openIssue(writer))).code).toBe("outcome_unknown");
  expect(seen).toHaveLength(1);
});

test("a write that a rate limit keeps refusing is given up after three attempts", async () => {
  const { writer, seen } = await stub(answer(429, {}, { "retry-after": "0" }));
  expect((await failure(openIssue(writer))).code).toBe("rate_limited");
  expect(seen).toHaveLength(3);
});

test("a refused write stays refused when the refusal is cut short", async () => {
  const { writer } = await stub((response) =>
    response.writeHead(403, { "content-length": 100 }).write("{", () => response.destroy()),
  );
  expect((await failure(openIssue(writer))).code).toBe("forbidden");
});

test.each([
  ["is refused", ({ origin, server }) => (server.close(), origin)],
  ["fails its TLS handshake", ({ origin }) => origin.replace("http:", "https:")],
])("a write whose connection %s is known not to have happened", async (_, aim) => {
  const { writer } = connect(aim(await serve(ok)));
  expect(await failure(openIssue(writer))).toMatchObject({
    code: "unavailable",
    message: expect.stringContaining("Nothing was written"),
  });
});
