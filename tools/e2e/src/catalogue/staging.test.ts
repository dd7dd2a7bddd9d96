import { asOperator, openStage, readStagedFile, toStagedSet } from "@hubward/compose/staging";
import { expect, test } from "vitest";
import { agree } from "../harness/clients.ts";
import { agentsFor, writeCases } from "../harness/examples.ts";
import { scratchFile } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { THOROUGH } from "../harness/seed.ts";

const hub = await useHub();
const all = writeCases.filter(({ facts }) => !facts.composed && !facts.requiresPerson);
const tried = all.filter((_, index) => THOROUGH || index % 12 === 0);

test.for(tried)("$name is staged without a write, and applied with what it has promised", async (example) => {
  const args = await example.prepare(hub);
  const file = scratchFile("changes.json", "");
  const agent = await agentsFor(hub, { compose: await openStage({ file, host: "sandbox" }) })(example.facts);
  const { isError, value } = await agent.attempt(example.tool, { ...args, confirm: true });
  // Looking at a private target is a private read, and some writes go to no place that is known to be private.
  if (isError) expect(value.error.message).toContain("could leak");
  else expect(value).toMatchObject({ written: false, reason: "staged" });
  expect(hub.mutations()).toEqual([]);
  if (isError) return;

  const staged = toStagedSet(file, await readStagedFile(file), "sandbox");
  const features = example.facts.enabledBy ? [example.facts.enabledBy] : [];
  const operator = await hub.connect({ compose: asOperator(staged), user: agree, features });
  const [step] = (await operator.call("apply_changes", { change_set: staged.id })).steps;
  expect(step.status).toBe("done");
  const promised = Object.keys(value).filter((name) => name !== "id" && JSON.stringify(value[name]).startsWith('"{{'));
  expect(Object.keys(step)).toEqual(expect.arrayContaining(promised));
});
