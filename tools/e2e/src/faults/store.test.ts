import { mapValues } from "@hubward/core/internal";
import { memoryStore } from "@hubward/store";
import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["essentials"], rateLimit: 100 });
const COMMENT = { ...APP, issue_number: 1, body: "Thanks.", confirm: true };

/** A store that fails from its `nth` use on. */
function failingFrom(nth) {
  let uses = 0;
  const refused = () => Promise.reject(new Error("connect ECONNREFUSED"));
  return mapValues(
    memoryStore(),
    (use) =>
      (...args) =>
        ++uses < nth ? use(...args) : refused(),
  );
}

test.for([
  ["confirm: true", {}],
  ["a user's answer", { user: () => ({ action: "accept", content: {} }) }],
])("whenever the store goes away during a write by %s, the answer says whether it was made", async ([, options]) => {
  const outcomes = new Set();
  for (let nth = 1; ; nth++) {
    const logged = [];
    const agent = await hub.connect({ ...options, store: failingFrom(nth), log: (line) => logged.push(line) });
    const before = hub.mutations().length;
    const { value } = await agent.attempt("add_comment", COMMENT);
    if (logged.length === 0) break;
    expect(logged[0]).toBe("The store failed: Error: connect ECONNREFUSED");
    outcomes.add(`${value.written ? "written" : value.error.code}, ${hub.mutations().length - before} sent`);
  }
  expect([...outcomes]).toEqual(["unavailable, 0 sent", "written, 1 sent"]);
});
