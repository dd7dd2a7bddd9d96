import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Sandbox } from "@hubward/sandbox";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { z } from "zod";
import { CLIENT, textsOf } from "../server/protocol.ts";
import type { Toolbox } from "./chat.ts";
import { SHOP } from "./shop.ts";

const run = promisify(execFile);

/** Where a job is done: the sandbox, and an empty folder. */
export interface Place {
  sandbox: Sandbox;
  folder: string;
}

export interface Host extends Toolbox {
  /** How often the server has asked the person, who always agrees. */
  elicitations: () => number;
  close: () => Promise<void>;
}

export async function openServer(
  [command = "", ...args]: string[],
  { sandbox, folder }: Place,
  more: Record<string, string> = {},
): Promise<Host> {
  const env = { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token, HUBWARD_HOME: folder, ...more };
  const client = new Client(CLIENT, { capabilities: { elicitation: { form: {} } } });
  let elicitations = 0;
  client.setRequestHandler("elicitation/create", () => {
    elicitations++;
    return { action: "accept", content: {} };
  });
  await client.connect(new StdioClientTransport({ command, args, env, stderr: "ignore" }));
  return {
    instructions: client.getInstructions() ?? "",
    tools: (await client.listTools()).tools,
    call: async (name, given) => textsOf(await client.callTool({ name, arguments: { ...given } })).join("\n"),
    elicitations: () => elicitations,
    close: () => client.close(),
  };
}

const SHELL = {
  name: "bash",
  description:
    "Run a command in bash and return its standard output and error. The working directory is kept between calls. " +
    "Commands must not wait for input. Quote paths that have spaces, and keep the output short: filter it, or use head and tail.",
  inputSchema: {
    type: "object",
    properties: {
      command: { type: "string", description: "The command to run" },
      timeout: { type: "number", description: "Milliseconds before it is stopped; 120000 by default" },
    },
    required: ["command"],
  },
};

/** A shell in a folder that has the repository as its remote, so that no command need name it, but none of its files. */
export async function openShell({ sandbox, folder }: Place): Promise<Host> {
  const GH_REPO = `${SHOP.owner}/${SHOP.repo}`;
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, GH_REPO, ...(await sandbox.connectGh()) };
  const bash = async (command: string): Promise<string> => {
    const { stdout, stderr } = await run("bash", ["-c", `exec </dev/null; ${command}`], { env, cwd: folder });
    return stdout + stderr;
  };
  await bash(`git init --quiet --initial-branch=main && git remote add origin ${sandbox.url}/${GH_REPO}`);
  return {
    instructions: "Use gh for GitHub. It is signed in, and set to the user's repository.",
    tools: [SHELL],
    call: (_, args) => bash(z.object({ command: z.string() }).parse(args).command),
    elicitations: () => 0,
    close: async () => {},
  };
}
