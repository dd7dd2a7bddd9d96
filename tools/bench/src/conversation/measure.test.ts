import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { contestants } from "./contestants.ts";
import { JOBS } from "./jobs.ts";
import { playAll } from "./measure.ts";

const hasGh =
  spawnSync("gh", ["--version"], { env: { ...process.env, GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "false" } })
    .status === 0;

test.runIf(process.env.HUBWARD_TEST_THOROUGH)(
  "every route does its job, with one question if it writes and none if not",
  { timeout: 600_000 },
  async () => {
    const playing = contestants(undefined).filter(({ name }) => hasGh || name !== "gh");
    for await (const { job, contestant, questions } of playAll(Object.keys(JOBS), playing))
      expect(questions, `${job}, ${contestant}`).toBe(JOBS[job].kind === "Writes" ? 1 : 0);
  },
);
