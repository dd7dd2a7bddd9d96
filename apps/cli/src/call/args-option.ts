import { isObject, type JsonObject, parseExactJson } from "@hubward/core/internal";
import { readDocument } from "@hubward/core/formats";

/** The object that `--args` gives, as JSON or as `@FILE`. */
export async function readArgs(option: string): Promise<JsonObject> {
  if (option.startsWith("@")) return (await readDocument<JsonObject>(option.slice(1), { type: "object" })).exact;
  let value: unknown;
  try {
    value = parseExactJson(option);
  } catch (error) {
    throw new Error(`--args is not valid JSON (${String(error)}). For a file, write --args @FILE.`);
  }
  if (!isObject(value)) throw new Error('--args must be a JSON object, such as {"owner":"acme"}.');
  return value;
}
