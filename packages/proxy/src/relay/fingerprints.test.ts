import { memoryStore } from "@hubward/store";
import { expect, test } from "vitest";
import { Fingerprints } from "./fingerprints.ts";

const tool = (name, description) => ({ name, description, inputSchema: { type: "object" } });

test("an acceptance outlives another proxy's pinning of a new tool at the same moment", async () => {
  const fingerprints = new Fingerprints(memoryStore(), "notes");
  await fingerprints.findChanged([tool("read", "old")]);
  const tools = [tool("read", "new"), tool("write", "new")];
  await Promise.all([fingerprints.accept([tools[0]]), fingerprints.findChanged(tools)]);
  expect(await fingerprints.findHeld(tools)).toEqual([]);
  expect(await fingerprints.findChanged([tool("write", "newer")])).toEqual(new Set(["write"]));
});
