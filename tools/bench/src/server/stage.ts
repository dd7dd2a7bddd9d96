import { type Sandbox, startSandbox } from "@hubward/sandbox";
import { APP, scenario } from "./scenario.ts";

/** The one sandbox that all contenders meet. */
export interface Stage {
  sandbox: Sandbox;
  /** Points a server at it. */
  env: Record<string, string>;
  /** Reads below the repository's address, past any server. */
  look: (path: string) => Promise<unknown>;
}

export async function openStage(): Promise<Stage> {
  const sandbox = await startSandbox({ scenario });
  const { url, token } = sandbox;
  return {
    sandbox,
    env: { GITHUB_HOST: url, GITHUB_PERSONAL_ACCESS_TOKEN: token, HUBWARD_CONFIRM: "none", HUBWARD_RATE_LIMIT: "0" },
    async look(path) {
      const headers = { authorization: `Bearer ${token}` };
      return (await fetch(`${url}/api/v3/repos/${APP.owner}/${APP.repo}/${path}`, { headers })).json();
    },
  };
}
