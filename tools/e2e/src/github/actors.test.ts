import { readdirSync, readFileSync } from "node:fs";
import { getNamedType, parse, TypeInfo, visit, visitWithTypeInfo } from "graphql";
import { expect, test } from "vitest";
import { publishedSchema } from "../contract/graphql.ts";

const SOURCE = new URL("../../../../packages/server/src/", import.meta.url);

test("every query asks for an actor's type, by which a bot is told from a user with its name", () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".graphql"));
  const types = new TypeInfo(publishedSchema());
  const actors = [];
  for (const file of files) {
    const visitor = visitWithTypeInfo(types, {
      Field({ name, selectionSet }) {
        if (getNamedType(types.getType())?.name !== "Actor") return;
        actors.push({
          file,
          field: name.value,
          isTyped: selectionSet.selections.some((inner) => inner.name?.value === "__typename"),
        });
      },
    });
    visit(parse(readFileSync(new URL(file, SOURCE), "utf8")), visitor);
  }
  expect(actors.length).toBeGreaterThan(10);
  expect(actors.filter(({ isTyped }) => !isTyped)).toEqual([]);
});
