import { catalogue } from "@hubward/core";
import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { heldOut, requests } from "./requests.ts";

const hub = await useHub({ discovery: "search", toolsets: undefined });

test.for([
  { name: "everyday", set: requests, size: 100, least: 0.9 },
  { name: "held-out", set: heldOut, size: 50, least: 0.75 },
])(
  "the right tool is among the first three for $least of the $name requests",
  async ({ set, size, least }, { annotate }) => {
    expect(Object.keys(set)).toHaveLength(size);
    expect(
      Object.values(set)
        .flat()
        .filter((name) => !catalogue.has(name)),
    ).toEqual([]);
    let hits = 0;
    for (const [query, right] of Object.entries(set)) {
      const { items } = await hub.call("find_tools", { query, perPage: 3 });
      if (items.some(({ name }) => right.includes(name))) hits += 1;
    }
    await annotate(`${hits} of ${size}`);
    expect(hits / size).toBeGreaterThanOrEqual(least);
  },
);
