import { catalogue } from "./catalogue.ts";
import { isObject, type JsonObject, type JsonSchema } from "./json-schema.ts";
import { META } from "./meta.ts";
import { withRepositorySpellings } from "./respell.ts";
import { EFFECTS, type Tool, toolOf } from "./tool.ts";

/** All of a user's own tool but its code. A server lists it, so that a proxy reads a call as the server will. */
export interface Declaration extends Pick<Tool, "name" | "title" | "description" | "effect" | "settledBy"> {
  input: JsonSchema;
  output: JsonSchema;
}

export function declaredTool({ name, title, description, effect, settledBy, input, output }: Declaration): Tool {
  const { owner, repo } = input.properties ?? {};
  const target: Tool["target"] = owner && repo && { repository: ["owner", "repo"] };
  const untraceable = effect === "read" ? undefined : "Hubward does not know what the tool writes.";
  const facts = { name, title, effect, settledBy, untraceable, irreversible: untraceable, target };
  // SDK 1.x clients throw away a result whose schema names a dialect that they do not know.
  const { $schema: _dialect, ...shape } = output;
  return toolOf(
    { ...withRepositorySpellings(input), description, "x-tool": { ...facts, toolsets: [], scopes: [] } },
    shape,
  );
}

/** The custom tools that an entry of a Hubward server's list declares: itself, or those that are found through it. */
export function toolsDeclaredBy({ _meta }: { _meta?: JsonObject }): Tool[] {
  return [_meta?.[META.customTools]]
    .flat()
    .filter(isDeclaration)
    .filter(({ name }) => !catalogue.has(name))
    .map(declaredTool);
}

function isDeclaration(value: unknown): value is Declaration {
  if (!isObject(value)) return false;
  const { name, title, description, effect, settledBy = "", input, output } = value;
  return (
    [name, title, description, settledBy].every((text) => typeof text === "string") &&
    EFFECTS.some((known) => known === effect) &&
    [input, output].every(isObject)
  );
}
