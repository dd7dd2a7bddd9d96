import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Sandbox, type Scenario, startSandbox } from "@hubward/sandbox";
import { APP, scenario as EVERYDAY } from "./scenario.ts";

/** The one sandbox that all contenders meet. */
export interface Stage {
  sandbox: Sandbox;
  /** A folder for what servers store. */
  home: string;
  /** Points a server at it. */
  env: Record<string, string>;
  /** Reads below the repository's address, past any server. */
  look: (path: string) => Promise<unknown>;
  close: () => Promise<void>;
}

export async function openStage(scenario: Scenario = EVERYDAY): Promise<Stage> {
  const sandbox = await startSandbox({ scenario });
  const { url, token } = sandbox;
  const home = mkdtempSync(join(tmpdir(), "hubward-bench-"));
  return {
    sandbox,
    home,
    env: {
      GITHUB_HOST: url,
      GITHUB_PERSONAL_ACCESS_TOKEN: token,
      HUBWARD_HOME: home,
      HUBWARD_CONFIRM: "none",
      HUBWARD_RATE_LIMIT: "0",
    },
    async look(path) {
      const headers = { authorization: `Bearer ${token}` };
      return (await fetch(`${url}/api/v3/repos/${APP.owner}/${APP.repo}/${path}`, { headers })).json();
    },
    close: () => sandbox.close().finally(() => rmSync(home, { recursive: true })),
  };
}
