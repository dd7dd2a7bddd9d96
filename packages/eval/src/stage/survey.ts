import type { JsonObject } from "@hubward/core/internal";
import type { EvalStep } from "@hubward/core/formats";
import type { Connection, Tool } from "@hubward/mcp";
import { type Sandbox, startSandbox } from "@hubward/sandbox";
import { isTemplate } from "../suite/template.ts";
import { isBehindScripts } from "./offer.ts";
import { openServer, type Selection, type Server } from "./server.ts";

const KNOWN_ARGUMENTS: JsonObject = { owner: "acme", repo: "app" };
const READS_TRIED = 3;
const READ_TIMEOUT_MS = 30_000;

export interface Read {
  tool: string;
  args: JsonObject;
}

/** The server's tools. It has a process of its own for this, so that no case inherits what a proxy has seen. */
export function listTools(server: Server, selection: Selection = {}): Promise<Tool[]> {
  return visit(server, selection, (connection) => connection.listTools());
}

/**
 * Throws unless a read through the server shows up in the sandbox's journal, with its token. Returns that read if it
 * succeeded. `steps` lend their reads to a server whose tools need more than a repository's name.
 */
export function proveIsolation(server: Server, steps: EvalStep[]): Promise<Read | undefined> {
  return visit(server, {}, async (connection, { journal }) => {
    const reads = readsOf(await connection.listTools(), steps).slice(0, READS_TRIED);
    for (const read of reads) {
      const before = journal.length;
      const result = await connection
        .callTool(read.tool, read.args, { signal: AbortSignal.timeout(READ_TIMEOUT_MS) })
        .catch(() => ({ isError: true }));
      if (journal.slice(before).some(({ login }) => login !== undefined)) return result.isError ? undefined : read;
    }
    throw new Error(
      `No case was run, since ${whyUnproven(reads, journal.length > 0)}. ` +
        "It must take its host from GITHUB_HOST and its token from GITHUB_PERSONAL_ACCESS_TOKEN.",
    );
  });
}

function whyUnproven(reads: Read[], wasReached: boolean): string {
  if (wasReached) return "the server does not send the sandbox's token, so its calls would be refused";
  const cause =
    reads.length > 0
      ? `its reads (${reads.map(({ tool }) => tool).join(", ")}) did not reach the sandbox`
      : "it offers no tool with `readOnlyHint` that needs only `owner` and `repo`, or that a solution calls";
  return `the server may be talking to another GitHub: ${cause}`;
}

function readsOf(tools: Tool[], steps: EvalStep[]): Read[] {
  if (isBehindScripts(tools))
    return [{ tool: "run_script", args: { script: `return tools.list_branches(${JSON.stringify(KNOWN_ARGUMENTS)})` } }];
  const readOnly = tools.filter(({ annotations }) => annotations?.readOnlyHint === true);
  const simple = readOnly
    .map(({ name, inputSchema: { required = [] } }) => ({ name, required }))
    .filter(({ required }) => required.every((name) => name in KNOWN_ARGUMENTS))
    // A tool that names a repository is the surest to ask GitHub.
    .toSorted((a, b) => b.required.length - a.required.length)
    .map(({ name, required }) => ({
      tool: name,
      args: Object.fromEntries(required.map((key) => [key, KNOWN_ARGUMENTS[key]])),
    }));
  const lent = steps.flatMap(({ tool = "", args = {} }) =>
    readOnly.some(({ name }) => name === tool) && !isTemplate(args) ? [{ tool, args }] : [],
  );
  return [...simple, ...lent];
}

async function visit<Result>(
  server: Server,
  selection: Selection,
  look: (connection: Connection, sandbox: Sandbox) => Promise<Result>,
): Promise<Result> {
  const sandbox = await startSandbox();
  try {
    const connection = await openServer(server, sandbox, selection);
    return await look(connection, sandbox).finally(() => connection.close());
  } finally {
    await sandbox.close();
  }
}
