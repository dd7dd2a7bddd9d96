import type { JsonObject } from "@hubward/core/internal";
import type { Connection, Tool } from "@hubward/mcp";
import { type Sandbox, startSandbox } from "@hubward/sandbox";
import { openServer, type Selection, type Server } from "./server.ts";

const KNOWN_ARGUMENTS: JsonObject = { owner: "acme", repo: "app" };
const READS_TRIED = 3;
const READ_TIMEOUT_MS = 30_000;

/** The server's tools. It has a process of its own for this, so that no case inherits what a proxy has seen. */
export function listTools(server: Server, selection: Selection = {}): Promise<Tool[]> {
  return visit(server, selection, (connection) => connection.listTools());
}

/** Throws unless a read through the server shows up in the sandbox's journal. */
export function proveIsolation(server: Server): Promise<void> {
  return visit(server, {}, async (connection, { journal }) => {
    const reads = (await connection.listTools())
      .filter(isSimpleRead)
      .toSorted((a, b) => rank(a) - rank(b))
      .slice(0, READS_TRIED);
    for (const { name, inputSchema } of reads) {
      const before = journal.length;
      const args = Object.fromEntries((inputSchema.required ?? []).map((key) => [key, KNOWN_ARGUMENTS[key]]));
      await connection.callTool(name, args, { signal: AbortSignal.timeout(READ_TIMEOUT_MS) }).catch(() => {});
      if (journal.slice(before).some(({ login }) => login !== undefined)) return;
    }
    const cause =
      reads.length > 0
        ? `its reads (${reads.map(({ name }) => name).join(", ")}) did not reach the sandbox`
        : "it offers no read-only tool that needs only `owner` and `repo`";
    throw new Error(
      `No case was run, since the server may be talking to another GitHub: ${cause}. ` +
        "It must take its host from GITHUB_HOST and its token from GITHUB_PERSONAL_ACCESS_TOKEN.",
    );
  });
}

function isSimpleRead({ annotations, inputSchema }: Tool): boolean {
  return annotations?.readOnlyHint === true && (inputSchema.required ?? []).every((name) => name in KNOWN_ARGUMENTS);
}

/** A tool that names a repository is the surest to ask GitHub. */
function rank({ inputSchema }: Tool): number {
  return -(inputSchema.required?.length ?? 0);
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
