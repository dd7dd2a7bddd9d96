import type { Tool } from "@hubward/core";
import { type JsonObject, type JsonSchema, resource, toolOf, withRepositorySpellings } from "@hubward/core/internal";
import type { Context, Read, Write } from "../operation.ts";
import type { CustomPlan, Definition, ObjectSchema } from "./definition.ts";
import { faultsOf } from "./faults.ts";
import { type CustomTool, RUNNABLE } from "./tool.ts";

/**
 * Makes a tool that takes the same path as the built-in ones: its arguments are normalised and validated, its plan
 * waits at the gate, and its result is contained, cleaned and paged. Throws if the definition is malformed.
 */
export function defineTool<const Input extends ObjectSchema, const Output extends ObjectSchema>(
  definition: Definition<Input, Output>,
): CustomTool {
  const { name, title, description, effect, settledBy, input, output, read, plan } = checked(definition);
  const { owner, repo } = input.properties ?? {};
  const target: Tool["target"] = owner && repo && { repository: ["owner", "repo"] };
  const untraceable = effect === "read" ? undefined : "Hubward does not know what the tool writes.";
  const facts = {
    name,
    title,
    effect,
    settledBy,
    untraceable,
    irreversible: untraceable,
    target,
    toolsets: [],
    scopes: [],
  };
  // SDK 1.x clients throw away a result whose schema names a dialect that they do not know.
  const { $schema: _dialect, ...shape } = output;
  const tool = toolOf({ ...withRepositorySpellings(input), description, "x-tool": facts }, shape);
  const handler = { read: read && withOwnArguments(read), plan: plan && withOwnArguments(withPinsUnder(name, plan)) };
  return { name, [RUNNABLE]: { ...tool, ...handler } };
}

/** An author names no resource, so the pins go under the tool's name. */
function withPinsUnder(name: string, plan: CustomWrite): Write<JsonObject, object> {
  return async (args, context) => {
    const { pins, ...rest } = await plan(args, context);
    return { ...rest, pins: pins && { [resource.elsewhere("tool", name)]: pins } };
  };
}

type CustomWrite = (args: JsonObject, context: Context) => Promise<CustomPlan<object>>;
type Operation<Result> = (args: JsonObject, context: Context) => Result;

/** An author who passes the arguments on to GitHub does not expect those that Hubward has added. */
function withOwnArguments<Result>(operation: Operation<Result>): Operation<Result> {
  return ({ confirm: _confirm, cursor: _cursor, ...own }, context) => operation(own, context);
}

interface Checked extends Pick<Tool, "name" | "title" | "description" | "effect" | "settledBy"> {
  input: JsonSchema;
  output: JsonSchema;
  read?: Read<JsonObject, object>;
  plan?: CustomWrite;
}

function checked(definition: { name: string }): Checked {
  const faults = faultsOf({ ...definition });
  if (faults.length > 0) throw new Error(`The tool ${definition.name} cannot be defined:\n- ${faults.join("\n- ")}`);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- every member has just been checked
  return definition as Checked;
}
