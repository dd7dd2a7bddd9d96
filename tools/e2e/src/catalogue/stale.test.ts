import { expect, test } from "vitest";
import { agentsFor, writeCases } from "../harness/examples.ts";
import { useHub } from "../harness/hub.ts";

const hub = await useHub();
let answer;
const agentFor = agentsFor(hub, { user: () => answer() });

test("every write has a move, or says why nothing can move", () => {
  expect(writeCases.filter(({ move }) => !move).map(({ name }) => name)).toEqual([]);
});

test.for(writeCases.filter(({ move }) => typeof move === "function"))(
  "$name is stale if its target moves while the user reads the preview",
  async ({ tool, facts, prepare, move, typed }) => {
    const [agent, args] = [await agentFor(facts), await prepare(hub)];
    answer = async () => {
      await move(hub, args);
      return { action: "accept", content: typed ? { confirmation: typed } : {} };
    };
    const { value } = await agent.attempt(tool, args);
    expect(value).toMatchObject({ error: { code: "stale" } });
    expect(hub.mutations()).toEqual([]);
  },
);
