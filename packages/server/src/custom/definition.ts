import type { Effect } from "@hubward/core";
import type { Reader } from "@hubward/github";
import type { FromSchema, JSONSchema } from "json-schema-to-ts";
import type { Context, Draft, Place, Plan } from "../operation.ts";

export type ObjectSchema = JSONSchema & { readonly type: "object" };

/** A tool as its author gives it. The types of its arguments and its result follow from the two schemas. */
export type Definition<Input extends ObjectSchema, Output extends ObjectSchema> = {
  name: string;
  /** For people, in a host's list of tools. */
  title: string;
  /** For the model. */
  description: string;
  input: Input;
  output: Output;
} & NoInfer<Reads<ValueOf<Input>, ValueOf<Output>> | Writes<ValueOf<Input>, ValueOf<Output>>>;

interface Reads<Args, Result> {
  effect: "read";
  read: (args: Args, context: CustomContext) => Promise<Draft<Result> & { total?: number; more?: Place }>;
}

interface Writes<Args, Result> {
  effect: Exclude<Effect, "read">;
  /** The read that shows whether the write landed: a tool, then its method if it has any. */
  settledBy: string;
  plan: (args: Args, context: CustomContext) => Promise<CustomPlan<Result>>;
}

// Less than the built-in tools get, since whatever is given here can never be taken away.
type CustomContext = Pick<Context, "host" | "page" | "warn"> & { github: Reader };
export type CustomPlan<Result> = Pick<
  Plan<Result>,
  "summary" | "repository" | "target" | "change" | "unchanged" | "commit"
> & { pins?: Record<string, string | number> };

type ValueOf<Schema extends JSONSchema> = Declared<FromSchema<Schema>>;

/** Members that a schema does not name are dropped, so a misspelt one should not compile. */
type Declared<Value> = Value extends (infer Item)[]
  ? Declared<Item>[]
  : Value extends object
    ? keyof Named<Value> extends never
      ? Value
      : Named<Value>
    : Value;

type Named<Value> = { [Key in keyof Value as string extends Key ? never : Key]: Declared<Value[Key]> };
