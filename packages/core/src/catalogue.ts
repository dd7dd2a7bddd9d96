import { schemas } from "./generated/catalogue.ts";
import { defineTool, type Tool } from "./tool.ts";

/** Every tool, by name, in alphabetical order. */
export const catalogue: ReadonlyMap<string, Tool> = new Map(
  schemas.map(({ input, output }) => [input["x-tool"].name, defineTool(input, output)]),
);
