import { Console } from "node:console";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { codeOf, isObject, messageOf } from "@hubward/core/internal";
import { type CustomTool, defineTool, Failure, type Toolkit } from "@hubward/server";
import { adoptTool } from "@hubward/server/internal";

const SHAPE =
  "Its default export must be a list of tools made with defineTool, or a function that returns one: `export default ({ defineTool }) => [defineTool({ … })]`.";

/** Runs the user's module, and returns the tools that it exports. */
export async function loadCustomTools(file: string | undefined): Promise<CustomTool[] | undefined> {
  if (file === undefined) return undefined;
  const path = resolve(file);
  if (!existsSync(path)) throw new Error(`The file that --custom-tools names does not exist: ${path}.`);
  // Stdout belongs to the protocol or to a result, and people debug with `console.log`.
  globalThis.console = new Console(process.stderr);
  try {
    const loaded: unknown = await import(pathToFileURL(path).href);
    const exported = isObject(loaded) ? loaded.default : undefined;
    const toolkit: Toolkit = { defineTool, Failure };
    const made: unknown =
      typeof exported === "function" ? await Reflect.apply(exported, undefined, [toolkit]) : exported;
    const tools = [made].flat().map(adoptTool);
    if (!tools.every((tool) => tool !== undefined)) throw new Error(SHAPE);
    return tools;
  } catch (error) {
    throw new Error(`The tools in ${path} could not be loaded. ${messageOf(error)}${adviceFor(error, path)}`, {
      cause: error,
    });
  }
}

function adviceFor(error: unknown, path: string): string {
  if (codeOf(error) === "ERR_UNKNOWN_FILE_EXTENSION") return "\nCompile it, and name the JavaScript file.";
  // Node's message for an ES module's syntax error has no place.
  return error instanceof SyntaxError ? `\n\`node --check ${path}\` shows where, unless it is in an import.` : "";
}
