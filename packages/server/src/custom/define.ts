import {
  type Declaration,
  declaredTool,
  type Failure,
  isObject,
  type JsonObject,
  resource,
} from "@hubward/core/internal";
import type { Context, Read, Write } from "../operation.ts";
import type { CustomPlan, Definition, ObjectSchema } from "./definition.ts";
import { faultsOf } from "./faults.ts";
import { type CustomTool, RUNNABLE } from "./tool.ts";

/** What the command hands to a module of tools, which then needs no package of its own. */
export interface Toolkit {
  defineTool: typeof defineTool;
  Failure: typeof Failure;
}

/** The command is a bundle, so a user's module may bring another copy, and another version, of this package. */
const DEFINITION = Symbol.for("hubward.definition");

/**
 * Makes a tool that takes the same path as the built-in ones: its arguments are normalised and validated, its plan
 * waits at the gate, and its result is contained, cleaned and paged. Throws if the definition is malformed.
 */
export function defineTool<const Input extends ObjectSchema, const Output extends ObjectSchema>(
  definition: Definition<Input, Output>,
): CustomTool {
  return build({ ...definition });
}

/** The same tool for this copy of the package, if any copy's `defineTool` has made `value`. */
export function adoptTool(value: unknown): CustomTool | undefined {
  const definition: unknown = isObject(value) ? Reflect.get(value, DEFINITION) : undefined;
  return isObject(definition) ? build(definition) : undefined;
}

function build(definition: JsonObject): CustomTool {
  const { name, title, description, effect, settledBy, input, output, read, plan } = checked(definition);
  const declaration = { name, title, description, effect, settledBy, input, output };
  const handler = { read: read && withOwnArguments(read), plan: plan && withOwnArguments(withPinsUnder(name, plan)) };
  const tool = {
    name,
    [RUNNABLE]: { ...declaredTool(declaration), ...handler, declaration },
    [DEFINITION]: definition,
  };
  return tool;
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

interface Checked extends Declaration {
  read?: Read<JsonObject, object>;
  plan?: CustomWrite;
}

function checked(definition: JsonObject): Checked {
  const faults = faultsOf(definition);
  if (faults.length > 0)
    throw new Error(`The tool ${String(definition.name)} cannot be defined:\n- ${faults.join("\n- ")}`);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- every member has just been checked
  return definition as JsonObject & Checked;
}
