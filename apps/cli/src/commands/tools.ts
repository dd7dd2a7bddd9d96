import { describeTool, listTools } from "../call/describe.ts";
import { APP, LISTING, OTHER_SERVER, SERVER } from "../options/tables.ts";
import type { Invocation } from "../subcommands.ts";
import { findTool, reach } from "../target.ts";
import { print, printJson } from "../terminal.ts";

export async function run({ operands: [name], options, lifetime }: Invocation): Promise<void> {
  const { json } = options(LISTING);
  const connection = await reach(options({ ...OTHER_SERVER, ...SERVER, ...APP }), lifetime, { tool: name });
  const found = name === undefined ? await connection.listTools() : await findTool(connection, name);
  if (json) printJson(found);
  else print(Array.isArray(found) ? listTools(found) : describeTool(found));
}
