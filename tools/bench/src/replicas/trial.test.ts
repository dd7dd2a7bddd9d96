import { expect, test } from "vitest";
import { runTrial } from "./trial.ts";

test(
  "killing a replica under load loses no approval or notification, and doubles no write",
  { timeout: 180_000 },
  async () => {
    const { counts, faults } = await runTrial({ agents: 6, kills: 2, postgres: process.env.HUBWARD_TEST_POSTGRES });
    expect(faults).toEqual({
      decisionsLost: 0,
      writesLost: 0,
      writesDoubled: 0,
      writesNotApproved: 0,
      notificationsWrong: 0,
      logsBroken: 0,
    });
    expect(counts.callsCutOff).toBeGreaterThan(0);
  },
);
