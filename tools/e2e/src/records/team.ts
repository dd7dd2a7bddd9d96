import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Sandbox, startSandbox } from "@hubward/sandbox";
import { defaultStore } from "@hubward/store/internal";
import { onTestFinished } from "vitest";
import { type Ended, run, type Running, runAnswering, start, TERMINAL } from "../cli/command.ts";
import { scratch } from "./scratch.ts";

export interface Team {
  sandbox: Sandbox;
  policyFile: string;
  /** The store's file. */
  store: string;
  proxy: Running;
  /** The proxy's endpoint, and what its caller sends there. */
  url: string;
  authorization: string;
  dashboard: string;
  /** Runs a command in a terminal, and says yes to what it asks. */
  person: (...args: string[]) => Promise<Ended>;
  hubward: (...args: string[]) => Promise<Ended>;
}

/** The proxy and the dashboard as processes of their own on one store, in front of a sandbox that the test can see. */
export async function startTeam(policy: string, flags: string[] = []): Promise<Team> {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const home = { HUBWARD_HOME: scratch() };
  const policyFile = join(home.HUBWARD_HOME, "policy.yaml");
  writeFileSync(policyFile, policy);
  const github = { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token };
  const launch = (args: string[]): Running => start(args, { ...home, ...github, ...TERMINAL }, home.HUBWARD_HOME);
  const address = async (running: Running): Promise<string> =>
    /http:\S+/.exec(await running.printed(/Ctrl\+C/))?.[0] ?? "";
  const proxy = launch([
    "proxy",
    "--policy",
    "policy.yaml",
    "--server-id",
    "sandbox",
    "--listen",
    "127.0.0.1:0",
    ...flags,
  ]);
  const [url, dashboard, key] = await Promise.all([
    address(proxy),
    address(launch(["dashboard"])),
    run(["keys", "add", "agent"], home),
  ]);
  const authorization = `Bearer ${key.stdout.trim()}`;
  const env = { ...home, GITHUB_HOST: sandbox.url, HUBWARD_HEADER: `Authorization: ${authorization}` };
  return {
    sandbox,
    policyFile,
    store: defaultStore(home),
    proxy,
    url,
    authorization,
    dashboard,
    person: (...args) => runAnswering("y", args, env),
    hubward: (...args) => run(args, env),
  };
}
