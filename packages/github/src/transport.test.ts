import { once } from "node:events";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { answer, connect, cut, failure, hang, openIssue, openLog, readRepo, REPO, serve, stub } from "../test/stub.ts";

const readRaw = (reader) =>
  reader.bytes(
    "GET /repos/{owner}/{repo}/contents/{path}",
    { ...REPO, path: "a" },
    { accept: "application/vnd.github.raw" },
  );

/** An answer that the test gives later: `held` resolves to the response once the request is in. */
function holding() {
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  return { hold, held };
}

test("gzip is asked for and undone, and bytes stay as they are", async () => {
  const bytes = Buffer.from([0xef, 0xbb, 0xbf, 0, 0xff, 13, 10]);
  const { reader, seen } = await stub(answer(200, gzipSync(bytes), { "content-encoding": "gzip" }));
  expect(await readRaw(reader)).toEqual(bytes);
  expect(seen[0].headers).toMatchObject({ "accept-encoding": "gzip", accept: "application/vnd.github.raw" });
});

test("an empty file is no error", async () => {
  expect(await readRaw((await stub(answer(200))).reader)).toHaveLength(0);
});

test("a reply that announces over 100 MB is refused unread", async () => {
  const { reader } = await stub((response) => response.writeHead(200, { "content-length": 2 ** 27 }).flushHeaders());
  expect((await failure(readRaw(reader))).code).toBe("too_large");
});

test("the limit counts decompressed bytes, and a stream has none", async () => {
  const members = Buffer.concat(Array(101).fill(gzipSync(Buffer.alloc(2 ** 20))));
  const { reader } = await stub(answer(200, members, { "content-encoding": "gzip" }));
  expect((await failure(readRaw(reader))).code).toBe("too_large");
  let size = 0;
  for await (const chunk of await openLog(reader)) size += chunk.length;
  expect(size).toBe(101 * 2 ** 20);
});

test("a stream that is cut fails rather than ends", async () => {
  const { reader } = await stub(cut);
  expect((await failure(openLog(reader).then(text))).code).toBe("unavailable");
});

test.each([
  ["plain", "line\n", {}],
  ["gzip", gzipSync("line\n"), { "content-encoding": "gzip" }],
])("leaving a %s stream early ends the download", async (_, start, headers) => {
  const closes = [];
  const { reader } = await stub((response) => {
    closes.push(once(response, "close"));
    response.writeHead(200, headers).write(start);
  });
  for await (const chunk of await openLog(reader)) {
    expect(String(chunk)).toBe("line\n");
    break;
  }
  expect(await Promise.all(closes)).toHaveLength(1);
});

test("the timeout is for want of progress, and nothing that met it is sent again", async () => {
  const drip = (response) => {
    let left = 16;
    const timer = setInterval(() => (left-- > 0 ? response.write(" ") : response.end("{}")), 100);
    response.on("close", () => clearInterval(timer));
  };
  const stall = (response) => response.write("{");
  const run = async (fault, call) => {
    const { origin, seen } = await serve(fault);
    const outcome = await call(connect(origin, { timeoutMs: 700 }).writer).catch((error) => error.code);
    return [outcome, seen.length];
  };
  const runs = [
    run(hang, readRepo),
    run(stall, readRepo),
    run(hang, openIssue),
    run(stall, openIssue),
    run(drip, readRepo),
  ];
  expect(await Promise.all(runs)).toEqual([
    ["unavailable", 1],
    ["unavailable", 1],
    ["outcome_unknown", 1],
    ["outcome_unknown", 1],
    [{}, 1],
  ]);
});

test("a signal ends a read with its reason", async () => {
  const controller = new AbortController();
  const { github, seen } = await stub(() => controller.abort("cancelled"));
  await expect(readRepo(github.reader({ signal: controller.signal }))).rejects.toBe("cancelled");
  expect(seen).toHaveLength(1);
});

test("a signal stops a write before it is sent, and never after", async () => {
  const controller = new AbortController();
  const { github, seen } = await stub((response) => {
    controller.abort("cancelled");
    response.writeHead(201).end('{"number":1}');
  });
  const writer = github.writer({ signal: controller.signal });
  expect(await openIssue(writer)).toEqual({ number: 1 });
  await expect(openIssue(writer)).rejects.toBe("cancelled");
  expect(seen).toHaveLength(1);
});

test("closing waits for a write, but not for a read", async () => {
  const [read, write] = [holding(), holding()];
  const { github, reader, writer } = await stub((response, { method }) =>
    (method === "GET" ? read : write).hold(response),
  );
  const [reading, writing] = [failure(readRepo(reader)), openIssue(writer)];
  const [, response] = await Promise.all([read.held, write.held]);
  const closing = github.close();
  setImmediate(() => response.writeHead(201).end('{"number":1}'));
  await closing;
  expect(await writing).toEqual({ number: 1 });
  expect((await reading).code).toBe("unavailable");
});

test("one call has at most 16 requests open", async () => {
  const waiting = [];
  let most = 0;
  const { reader } = await stub((response) => {
    most = Math.max(most, waiting.push(response));
    if (waiting.length === 16) setTimeout(() => waiting.splice(0).forEach((held) => held.end("{}")), 20);
  });
  await Promise.all(Array.from({ length: 48 }, (_, id) => reader.rest("GET /user/{account_id}", { account_id: id })));
  expect(most).toBe(16);
});
