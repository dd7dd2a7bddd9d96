import type { Need, PullCode, Undo } from "@hubward/changes";
import { type FlowLabel, isObject, type JsonObject, type JsonSchema } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { flowLabel, type Origin, originOf, sourcesOf } from "../containment/flow-label.ts";
import { addSources } from "../containment/private-reads.ts";
import { screen } from "../containment/screen.ts";
import { conform } from "./conform.ts";
import { sanitise } from "./sanitise.ts";

/** A value as the caller may see it, and the schema that it follows. */
export interface Shown {
  value: JsonObject;
  schema: JsonSchema;
  /** The page of what a write has made or changed. */
  link?: string;
  undo?: Undo;
  /** Of a dry run for a proxy. */
  need?: Need;
  /** For a proxy: see `META.taken`. */
  taken?: JsonObject[];
  /** For a proxy: see `META.code`. */
  code?: PullCode;
  /** Where a read's value is from. */
  origin?: Origin;
}

/** Gives a handler's value the first of `shapes` that it has the members for, cleans other people's text, and redacts. */
export async function present(
  call: Call,
  draft: object,
  shapes: JsonSchema[],
  projection: string[] | undefined = call.tool.projection,
): Promise<Shown> {
  const schema = shapes.find(({ required = [] }) => required.every((name) => Reflect.get(draft, name) != null));
  if (!schema) throw new Error(`GitHub's reply lacks members that every result of ${call.tool.name} has.`);
  // Screening and labelling need the authors and repositories that `fields` may leave out.
  const allowed = await screen(call, conform(draft, schema), schema);
  const origin = call.tool.effect === "read" ? originOf(call, allowed, schema) : undefined;
  // Cleaning comes first, since it can join the parts of a credential.
  const value = call.redactor.redact(sanitise(selectFields(call, allowed, projection), schema, call.warn));
  return { value, schema, origin };
}

/** Remembers what the caller is about to see, and gives its label if one is wanted. */
export async function noteOrigin(call: Call, { origin }: Shown): Promise<FlowLabel | undefined> {
  if (!origin) return undefined;
  addSources(call, sourcesOf(call, origin));
  return call.settings.flowLabels ? flowLabel(call, origin) : undefined;
}

function selectFields({ args: { fields }, relay }: Call, value: JsonObject, projection?: string[]): JsonObject {
  if (!projection || !Array.isArray(value.items)) return value;
  const isChosen = Array.isArray(fields) && fields.length > 0;
  if (!isChosen && relay?.isForScript) return value;
  const wanted: unknown[] = isChosen ? fields : projection;
  const select = (item: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(item).filter(([name]) => wanted.includes(name)));
  return { ...value, items: value.items.filter(isObject).map(select) };
}
