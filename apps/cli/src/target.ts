import { catalogue } from "@hubward/core";
import { connect, type Connection, type ConnectOptions, type Target, type Tool } from "@hubward/mcp";
import type { Lifetime } from "./lifetime.ts";
import type { Values } from "./options/table.ts";
import type { STAGE, TargetValues } from "./options/tables.ts";
import { openStaging } from "./staging.ts";
import { version } from "./version.ts";

type Reached = TargetValues & Values<typeof STAGE>;

interface ReachOptions extends Pick<ConnectOptions, "onQuestion"> {
  /** The one tool that is wanted. */
  tool?: string;
}

/** Connects to the server that the options name, or else to the built-in one. */
export async function reach(values: Reached, lifetime: Lifetime, options: ReachOptions): Promise<Connection> {
  const target = await openTarget(values, lifetime, options.tool);
  return lifetime.own(await connect(target, { onQuestion: options.onQuestion, info: { name: "hubward", version } }));
}

export async function findTool(connection: Connection, name: string): Promise<Tool> {
  const tool = (await connection.listTools()).find((listed) => listed.name === name);
  if (tool) return tool;
  const toolsets = catalogue.get(name)?.toolsets.join(" or ");
  const where = toolsets ? `, of the toolset ${toolsets}` : "";
  throw new Error(
    `The server does not offer ${name}${where}. \`hubward tools\` with the same options lists what it does.`,
  );
}

async function openTarget(values: Reached, lifetime: Lifetime, tool: string | undefined): Promise<Target> {
  const { stdioServerCmd, url, header, ...server } = values;
  if (values.stage !== undefined && (stdioServerCmd ?? url) !== undefined)
    throw new Error("--stage is for the built-in server here. Another would send the write.");
  if (stdioServerCmd !== undefined) return { command: stdioServerCmd, shell: true, env: process.env };
  if (url !== undefined) return { url, headers: header };
  // The default toolsets spare a model's context. A person who names a tool needs no such protection.
  // The other toolsets come too, since a link or URI is read by the tool for its kind. These modes have them all.
  const hasAll = server.discovery === "search" || server.discovery === "script";
  const isOpen = tool !== undefined && !server.toolsets && !server.tools && !hasAll;
  const selection = isOpen ? { tools: [tool], toolsets: ["all"] } : {};
  const { localService } = await import("./built-in.ts");
  const start = { everyTool: tool !== undefined, compose: await openStaging(values) };
  return { service: (await localService({ ...server, ...selection }, lifetime, start)).service };
}
