import { text } from "node:stream/consumers";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { filesIn } from "./artifact.ts";

const zipOf = (files) => Buffer.from(zipSync(files));

test("a file that is larger than its zip says is not unpacked past that", async () => {
  const zip = zipOf({ "bomb.txt": Buffer.alloc(20 * 2 ** 20, "a") });
  zip.writeUInt32LE(100_000, zip.lastIndexOf("PK\x01\x02") + 24);
  const [file] = await filesIn(zip, "report");
  let unpacked = 0;
  const reading = (async () => {
    for await (const chunk of file.open()) unpacked += chunk.length;
  })();
  await expect(reading).rejects.toThrow("misstates its sizes");
  expect(unpacked).toBeLessThanOrEqual(100_000);
});

test("a zip that is cut off is refused, and one inside another is just a file", async () => {
  const inner = zipOf({ "inner.txt": Buffer.from("inner") });
  await expect(filesIn(inner.subarray(0, -10), "report")).rejects.toThrow("damaged");
  const files = await filesIn(zipOf({ "trace.zip": [inner, { level: 0 }], folder: {} }), "report");
  expect(files.map(({ path }) => path)).toEqual(["trace.zip"]);
});

test("a file that was uploaded without a zip goes by the artifact's name", async () => {
  const [file] = await filesIn(Buffer.from("PKG_OK=1\n"), "build.env");
  expect([file.path, await text(file.open())]).toEqual(["build.env", "PKG_OK=1\n"]);
});
