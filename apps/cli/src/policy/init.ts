import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { codeOf } from "@hubward/core/internal";
import { initGatewayPolicy, initPolicy } from "@hubward/proxy/authoring";
import { commandLine } from "../advice.ts";
import { STORE } from "../options/proxy-tables.ts";
import { listServer } from "../setup.ts";
import { print, warn } from "../terminal.ts";
import { WRAPPING } from "../wrapped.ts";
import { type Job } from "./job.ts";
import { listServers } from "./servers.ts";

export async function init(job: Job): Promise<void> {
  const {
    operand: file,
    values: { preset, repositories, repos, servers },
  } = job;
  const options = { preset, repositories: repositories ?? repos };
  const listed = servers === undefined ? undefined : await listServers(servers, job);
  for (const { cause } of listed?.down ?? []) warn(`${cause}\nIt gets no entry, so its tools stay hidden.`);
  const text = listed
    ? initGatewayPolicy(listed.servers, options)
    : initPolicy((await listServer(job)).surface, options);
  if (file === undefined) return print(text);
  await writeFile(file, text, { flag: "wx" }).catch((error: unknown) => {
    throw codeOf(error) === "EEXIST" ? new Error(`${file} exists already. Remove it, or name another file.`) : error;
  });
  print(`Wrote ${file}. Read it, then give your MCP host: ${proxyCommand(job, file)}`);
}

/** It starts the very server whose tools were listed. A host starts it in a folder of its own choosing. */
function proxyCommand({ flags, wrapped, values: { servers } }: Job, file: string): string {
  const { policy: _policy, ...ofServer } = WRAPPING;
  const several = servers === undefined ? [] : ["--servers", resolve(servers)];
  const command = wrapped.length > 0 ? ["--", ...wrapped] : [];
  return commandLine("proxy", "--policy", resolve(file), ...several, ...flags({ ...ofServer, ...STORE }), ...command);
}
