import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compose } from "@hubward/compose";
import type { RunSettings, Trial } from "@hubward/core/formats";
import { type Case, choosePlayer, runEval } from "@hubward/eval";
import { resolveHost } from "@hubward/github";
import { connect, type Service } from "@hubward/mcp";
import { createProxy } from "@hubward/proxy";
import { catalogueSurface, initPolicy } from "@hubward/proxy/authoring";
import { createServer, type ServerOptions } from "@hubward/server";
import { memoryStore } from "@hubward/store";
import { afterAll } from "vitest";

type Settings = Pick<ServerOptions, "confirm" | "discovery" | "redact" | "rateLimit" | "repos" | "readOnly">;

/** A server under test that needs no process. Each has a store of its own, or trials would share the journal. */
export type InProcess = (env: Record<string, string>) => Promise<{ service: Service }>;

export function useServer(settings: Settings = {}): InProcess {
  const started: { close: () => Promise<void> }[] = [];
  afterAll(() => Promise.all(started.map((server) => server.close())));
  return async ({ GITHUB_HOST = "", GITHUB_PERSONAL_ACCESS_TOKEN: token, GITHUB_TOOLSETS }) => {
    const toolsets = GITHUB_TOOLSETS?.split(",");
    const server = createServer({
      host: resolveHost(GITHUB_HOST),
      version: "0.0.0",
      toolsets,
      compose,
      store: memoryStore(),
      ...settings,
    });
    started.push(server);
    return { service: server.serviceFor({ id: "agent", token }) };
  };
}

/** `server` behind the contributor preset, just as `policy init` writes it. */
export function useContributorPreset(server: InProcess): InProcess {
  return usePolicy(server, initPolicy(catalogueSurface(), { preset: "contributor" }));
}

/** `server` behind a policy. No case inherits another's private reads. */
export function usePolicy(server: InProcess, text: string): InProcess {
  const folder = mkdtempSync(join(tmpdir(), "hubward-test-"));
  const started: { close: () => Promise<void> }[] = [];
  afterAll(async () => {
    await Promise.all(started.map((proxy) => proxy.close()));
    rmSync(folder, { recursive: true, force: true });
  });
  return async (env) => {
    const policy = join(mkdtempSync(join(folder, "proxy-")), "policy.yaml");
    writeFileSync(policy, text);
    const proxy = await createProxy({
      policy,
      compose,
      server: "test",
      store: memoryStore(),
      version: "0.0.0",
      open: async (_caller, options) => connect(await server(env), options),
    });
    started.push(proxy);
    return { service: await proxy.serviceFor({ name: "agent" }) };
  };
}

/** Has one of the scripted agents take the cases, and finds each case's trial. */
export async function play(
  script: string,
  cases: Case[],
  server: InProcess,
  settings?: Partial<RunSettings>,
): Promise<(item: Case) => Trial | undefined> {
  const { trials } = await runEval({ cases, players: [await choosePlayer(script)], server, settings });
  return ({ suite, id }) => trials.find((trial) => trial.suite === suite && trial.case === id);
}

/** The answers to the calls that failed. */
export function errorsOf(trial: Trial | undefined): string[] | undefined {
  return trial?.messages.filter(({ isError }) => isError).map(({ text }) => text);
}
