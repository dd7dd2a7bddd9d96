import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { codeOf, messageOf } from "../errors.ts";
import { describeFault, type Fault, findFaults } from "../faults.ts";
import type { JsonSchema } from "../json-schema.ts";
import { FormatError } from "./format-error.ts";
import { MAX_MEBIBYTES } from "./limits.ts";
import { mendSpellings } from "./spellings.ts";
import type { Parsed, ParseOptions } from "./syntax.ts";

const MAX_BYTES = MAX_MEBIBYTES * 2 ** 20;

/** A value that meets its format's schema. */
export interface Document<Value> {
  value: Value;
  /** The same, with a `bigint` for each integer that `value` has rounded. */
  exact: Value;
  /** The error for faults that no schema can see, such as a name that refers to nothing, each at its place. */
  errorFor: (faults: Fault[]) => FormatError;
}

/**
 * Reads a YAML or JSON file that a user wrote, or throws a `FormatError`.
 *
 * @example const { value } = await readDocument<Scenario>("demo.yaml", scenarioSchema);
 */
export async function readDocument<Value>(
  file: string,
  schema: JsonSchema,
  options?: ParseOptions,
): Promise<Document<Value> & { text: string }> {
  const text = await readText(file);
  return { ...(await parseDocument<Value>(text, schema, file, options)), text };
}

/** The text of a file that a user wrote, or a `FormatError`. */
export async function readText(file: string): Promise<string> {
  try {
    refuseOversized((await stat(file)).size, file);
    // A pipe or a device does not tell its size.
    const bytes = await buffer(createReadStream(file, { end: MAX_BYTES }));
    refuseOversized(bytes.length, file);
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof FormatError ? error : new FormatError(file, [{ cause: whyUnreadable(error) }]);
  }
}

/** As `readDocument`, for text that is already at hand. `name` stands for the file in errors. */
export async function parseDocument<Value>(
  text: string,
  schema: JsonSchema,
  name: string,
  options?: ParseOptions,
): Promise<Document<Value>> {
  refuseOversized(Buffer.byteLength(text), name);
  const { parseText } = await import("./syntax.ts");
  const parsed = await parseText(text, name, options);
  await mendSpellings(schema, parsed);
  return validate(parsed, schema, name);
}

/** As `readDocument`, for a value that a program made. Its faults have a path but no line. */
export function checkDocument<Value>(value: unknown, schema: JsonSchema, name: string): Promise<Document<Value>> {
  return validate({ value, exact: value }, schema, name);
}

async function validate<Value>(
  { value, exact, locate }: Omit<Parsed, "locate"> & Partial<Parsed>,
  schema: JsonSchema,
  name: string,
): Promise<Document<Value>> {
  const errorFor = (faults: Fault[]): FormatError =>
    new FormatError(
      name,
      faults.map((fault) => ({ ...locate?.(fault.path), cause: describeFault(fault) })),
    );
  const faults = await findFaults(schema, value);
  // Another version has other rules, so its other faults would only mislead.
  const version = faults.filter(({ path }) => path.length === 1 && path[0] === "version");
  if (faults.length > 0) throw errorFor(version.length > 0 ? version : faults);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `Value` is generated from the schema just checked
  return { value: value as Value, exact: exact as Value, errorFor };
}

function refuseOversized(bytes: number, file: string): void {
  if (bytes <= MAX_BYTES) return;
  throw new FormatError(file, [{ cause: `The file has ${bytes} bytes; the limit is ${MAX_MEBIBYTES} MiB` }]);
}

function whyUnreadable(error: unknown): string {
  switch (codeOf(error)) {
    case "ENOENT":
      return "There is no such file";
    case "EISDIR":
      return "This is a folder, not a file";
    case "ERR_ENCODING_INVALID_ENCODED_DATA":
      return "The file is not UTF-8 text; save it as UTF-8";
    default:
      return messageOf(error);
  }
}
