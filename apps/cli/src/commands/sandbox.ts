import { readDocument, type Scenario, scenarioSchema } from "@hubward/core/formats";
import { defaultScenario } from "@hubward/sandbox";
import { hostEntry, SELF, shellLine } from "../advice.ts";
import { SANDBOX } from "../options/tables.ts";
import { ownSandbox } from "../own-sandbox.ts";
import { isPortBusy, portBusy } from "../port.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson } from "../terminal.ts";

const FAREWELL = "Ctrl+C stops it and discards its data.";

export async function run({ operands: [scenario], options, lifetime }: Invocation): Promise<void> {
  const { port, gh, json } = options(SANDBOX);
  const { url, token, tokenOf, connectGh } = await ownSandbox({ scenario, port }, lifetime).catch((error: unknown) => {
    throw isPortBusy(error) ? portBusy(port) : error;
  });
  const { users } = scenario ? (await readDocument<Scenario>(scenario, scenarioSchema)).value : defaultScenario;
  const tokens = Object.fromEntries(
    users.filter(({ deleted }) => !deleted).map(({ login }) => [login, tokenOf(login)]),
  );
  const env = { GITHUB_HOST: url, GITHUB_PERSONAL_ACCESS_TOKEN: token };
  const ghEnv = gh ? await connectGh() : undefined;

  if (json) printJson({ url, token, tokens, env: { ...env, ...ghEnv } });
  else print([welcome(url, tokens, env), ...(ghEnv ? [forGh(ghEnv)] : []), FAREWELL].join("\n\n"));
  await lifetime.serve();
}

function welcome(url: string, tokens: Record<string, string>, env: Record<string, string>): string {
  const [command, ...args] = SELF;
  const rows = Object.entries(tokens).map(([login, token]) => `  ${token}  ${login}`);
  return `The sandbox is an offline GitHub at ${url}
REST is under /api/v3 and GraphQL at /api/graphql, as on an Enterprise Server.

Tokens:

${rows.join("\n")}

To point Hubward at it, paste this into another terminal:

${exportLines(env)}

Or give your MCP host this entry:

${hostEntry({ command, args: [...args, "stdio"], env })}`;
}

function forGh(env: Record<string, string>): string {
  return `To point gh at it, paste this into another terminal. Then name a repository with --repo.\n\n${exportLines(env)}`;
}

function exportLines(env: Record<string, string>): string {
  return Object.entries(env)
    .map(([name, value]) => `  export ${name}=${shellLine(value)}`)
    .join("\n");
}
