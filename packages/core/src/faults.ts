import type { Ajv2020, ErrorObject } from "ajv/dist/2020.js";
import { stringifyJson } from "./exact-json.ts";
import { isObject, type JsonSchema, typesOf } from "./json-schema.ts";
import { isDate, toTimestamp } from "./timestamp.ts";

/** One way in which a value breaks its schema. */
export interface Fault {
  /** Where: the keys and indexes that lead to the value at fault. */
  path: (string | number)[];
  /** What, as the rest of a sentence about that value: "is required". */
  problem: string;
}

let validator: Promise<Ajv2020> | undefined;

/** Ajv loads on first use and skips the meta-schema, to keep start-up short. Tests check the schemas themselves. */
async function loadValidator(): Promise<Ajv2020> {
  // A bundler's lazy chunk of a CommonJS package has only the default export.
  const { Ajv2020 } = (await import("ajv/dist/2020.js")).default;
  return new Ajv2020({
    allErrors: true,
    verbose: true,
    strict: false,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false, process: appendErrors },
    formats: { date: isDate, "date-time": (text: string) => toTimestamp(text) !== undefined },
  });
}

/** Ajv copies its whole list of errors each time that a `$ref` adds to it, which takes quadratic time. */
function appendErrors(code: string): string {
  return code.replaceAll(/vErrors\.concat\(([\w.]+)\)/g, "$1.reduce((all, one) => (all.push(one), all), vErrors)");
}

export async function findErrors(schema: JsonSchema, value: unknown): Promise<ErrorObject[]> {
  const validate = (await (validator ??= loadValidator())).compile(schema);
  return validate(value) ? [] : (validate.errors ?? []);
}

/** Every fault of `value`. A schema is compiled once per object, so pass the same one each time. */
export async function findFaults(schema: JsonSchema, value: unknown): Promise<Fault[]> {
  return withoutMissedBranches(await findErrors(schema, value)).map((error) => toFault(error, value));
}

/** "`files[0].path` is required" */
export function describeFault({ path, problem }: Fault): string {
  const place = path.map((step, i) => (typeof step === "number" ? `[${step}]` : i > 0 ? `.${step}` : step)).join("");
  return `${place === "" ? "The top level" : `\`${place}\``} ${problem}`;
}

/** Where a union has a branch of the value's type, that branch's faults are the useful ones. */
function withoutMissedBranches(errors: ErrorObject[]): ErrorObject[] {
  const unions = new Set(errors.filter(({ keyword }) => keyword === "anyOf").map((error) => error.instancePath));
  const specific = errors.filter(
    ({ keyword, instancePath }) => !(unions.has(instancePath) && (keyword === "type" || keyword === "anyOf")),
  );
  const explained = new Set(specific.flatMap(({ instancePath }) => withAncestors(instancePath)));
  return [...specific, ...errors.filter((error) => error.keyword === "anyOf" && !explained.has(error.instancePath))];
}

function withAncestors(pointer: string): string[] {
  return pointer.split("/").map((_, i, tokens) => tokens.slice(0, i + 1).join("/"));
}

function toFault(error: ErrorObject, root: unknown): Fault {
  const path = parsePointer(error.instancePath, root);
  const schema: JsonSchema = error.parentSchema ?? {};
  const params: Record<string, unknown> = error.params;
  switch (error.keyword) {
    case "required":
      return { path: [...path, String(params.missingProperty)], problem: "is required" };
    case "dependentRequired":
      return {
        path: [...path, String(params.missingProperty)],
        problem: `is required with \`${String(params.property)}\``,
      };
    case "additionalProperties": {
      const known = Object.keys(schema.properties ?? {}).join(", ");
      return { path: [...path, String(params.additionalProperty)], problem: `is not known (known: ${known})` };
    }
    case "enum":
      return { path, problem: `must be one of ${schema.enum?.join(", ")}, not ${quote(error.data)}` };
    case "const":
      return { path, problem: `must be ${quote(params.allowedValue)}, not ${quote(error.data)}` };
    case "type":
    case "anyOf":
      if (typeof error.data === "bigint") return { path, problem: `cannot be as large a number as ${error.data}` };
      return { path, problem: `must be of type ${typesOf(schema).join(" or ")}, not ${quote(error.data)}` };
    case "format":
    case "pattern":
      // `x-expects` says in words what a pattern or format asks for.
      return typeof schema["x-expects"] === "string"
        ? { path, problem: `must be ${schema["x-expects"]}, not ${quote(error.data)}` }
        : { path, problem: `${error.message}, not ${quote(error.data)}` };
    default:
      return {
        path,
        problem: params.limit === 1 && /^min[A-Z]/.test(error.keyword) ? "must not be empty" : `${error.message}`,
      };
  }
}

/** Follows a JSON Pointer through `root`, since only the value tells an index from a key made of digits. */
export function parsePointer(pointer: string, root: unknown): Fault["path"] {
  let parent = root;
  return pointer
    .split("/")
    .slice(1)
    .map((token) => {
      const key = token.replaceAll("~1", "/").replaceAll("~0", "~");
      const step = Array.isArray(parent) ? Number(key) : key;
      parent = Array.isArray(parent) ? parent[Number(key)] : isObject(parent) ? parent[key] : undefined;
      return step;
    });
}

function quote(value: unknown): string {
  const json = value === undefined ? "nothing" : stringifyJson(value);
  return json.length > 60 ? `${json.slice(0, 60)}…` : json;
}
