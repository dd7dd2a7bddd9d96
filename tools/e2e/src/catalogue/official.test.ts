import { existsSync, readFileSync } from "node:fs";
import { catalogue } from "@hubward/core";
import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const FILE = new URL("../../../../../shared/compat/official-tools.json", import.meta.url);
const official = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : undefined;
const hub = await useHub();

/** `per_page` is accepted for `perPage`, and so on. */
const fold = (name) => name.replaceAll("_", "").toLowerCase();

/** What a call that is valid by `theirs` could find missing in `ours`. */
function gaps(theirs, ours, place) {
  const union = theirs.oneOf ?? theirs.anyOf;
  if (union) return union.flatMap((branch) => (branch.type === "null" ? [] : gaps(branch, ours, place)));
  const candidates = (ours.anyOf ?? [ours]).filter(
    ({ type }) =>
      !theirs.type ||
      [type]
        .flat()
        .some((one) => [theirs.type].flat().includes(one === "integer" ? "number" : one) || one === theirs.type),
  );
  if (candidates.length === 0) return [`${place} takes no ${theirs.type}`];
  return candidates.map((candidate) => gapsOfType(theirs, candidate, place)).toSorted((a, b) => a.length - b.length)[0];
}

function gapsOfType(theirs, ours, place) {
  const members = Object.entries(theirs.properties ?? {}).flatMap(([name, schema]) => {
    const [, own] = Object.entries(ours.properties ?? {}).find(([candidate]) => fold(candidate) === fold(name)) ?? [];
    return own ? gaps(schema, own, `${place}.${name}`) : [`${place}.${name} is missing`];
  });
  return [
    ...members,
    ...(theirs.items ? gaps(theirs.items, ours.items, `${place}[]`) : []),
    ...(theirs.enum ?? [])
      .filter((value) => ours.enum && !ours.enum.includes(value))
      .map((value) => `${place} lacks ${value}`),
    ...(ours.required ?? [])
      .filter((name) => !theirs.required?.map(fold).includes(fold(name)))
      .map((name) => `${place}.${name} is required only here`),
  ];
}

test("no tool, method, argument or value of the official server is missing", async ({ skip }) => {
  if (!official)
    skip("the official server's tool list, ../shared/compat/official-tools.json, is not beside this clone");
  const missing = [];
  for (const { name, toolset, readOnly, enabledBy, disabledBy, input } of official.tools.filter(
    (tool) => tool.name !== "ui_get",
  )) {
    const isOffered = async (features) =>
      (await hub.service({ toolsets: [toolset], features }).listTools()).find((tool) => tool.name === name);
    const listed = await isOffered(enabledBy ? [enabledBy] : []);
    if (!listed) missing.push(`${name} is not in ${toolset}`);
    else if (listed.annotations.readOnlyHint !== readOnly) missing.push(`${name} differs in being read-only`);
    else missing.push(...gaps(input, catalogue.get(name).input, name));
    // Blame needs no feature here.
    if (name !== "get_file_blame" && (enabledBy || disabledBy) && (await isOffered(disabledBy ? [disabledBy] : [])))
      missing.push(`${name} ignores its feature`);
  }
  expect(missing).toEqual([]);
});

test("the comparison notices each kind of gap", () => {
  const theirs = {
    type: "object",
    properties: { a: { type: "string", enum: ["x", "y"] }, b: { type: "number" }, c: { type: "boolean" } },
  };
  const ours = {
    type: "object",
    properties: { a: { type: "string", enum: ["x"] }, c: { type: "string" } },
    required: ["a"],
  };
  expect(gaps(theirs, ours, "t")).toEqual([
    "t.a lacks y",
    "t.b is missing",
    "t.c takes no boolean",
    "t.a is required only here",
  ]);
});
