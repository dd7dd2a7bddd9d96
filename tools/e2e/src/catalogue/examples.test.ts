import { catalogue } from "@hubward/core";
import { describe, expect, test } from "vitest";
import { agentsFor, cases } from "../harness/examples.ts";
import { useHub } from "../harness/hub.ts";

const hub = await useHub();

test("every tool and method has an example", () => {
  // A composed tool only runs the others, and is tested in `../changes`.
  const operations = [...catalogue.values()]
    .filter(({ composed }) => !composed)
    .flatMap(({ name, methods }) => (methods ? Object.keys(methods).map((method) => `${name} ${method}`) : [name]));
  expect(operations.filter((operation) => !cases.some(({ name }) => name === operation))).toEqual([]);
});

describe.each(["v1", "v2"])("through SDK %s", (client) => {
  let typed;
  const agentFor = agentsFor(hub, {
    client,
    user: () => ({ action: "accept", content: typed ? { confirmation: typed } : {} }),
  });

  test.for(cases)("$name", async (example) => {
    typed = example.typed;
    const agent = await agentFor(example.facts);
    const result = await agent.call(example.tool, await example.prepare(hub));

    expect(Object.keys(example.shows)).not.toEqual([]);
    expect(result).toMatchObject(example.shows);
    const writes = example.facts.effect !== "read";
    expect({ written: result.written, mutated: hub.mutations().length > 0 }).toEqual({
      written: writes || undefined,
      mutated: writes,
    });
  });
});
