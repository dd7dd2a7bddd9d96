import type { DiagnoseCiInput } from "@hubward/core";
import type { Context } from "../../operation.ts";
import { type Checked, readChecked, isRunning, statesOf } from "./checked.ts";

/** Hosts give up on a call after a minute, and the logs have yet to be read. */
const DEFAULT_SECONDS = 45;
/** Checks appear some time after a push. A commit that has none by then is taken to get none. */
const GRACE_MS = 30_000;
const FIRST_PAUSE_MS = 3000;
const LONGEST_PAUSE_MS = 15_000;

/** Polls until every check has ended or the time is up. An unchanged answer costs nothing of GitHub's rate limit. */
export async function waitForChecks(input: DiagnoseCiInput, context: Context): Promise<Checked> {
  const { clock, signal, reportProgress, warn } = context;
  const { timeout = DEFAULT_SECONDS } = input;
  const start = clock.now();
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const checked = await readChecked(input, context);
    const states = statesOf(checked);
    const running = states.filter(isRunning).length;
    const elapsed = clock.now() - start;
    if (states.length > 0 ? running === 0 : elapsed >= GRACE_MS) return checked;

    const message =
      running > 0 ? `${running} of ${states.length} runs and checks have not ended` : "No check has started";
    const left = timeout * 1000 - elapsed;
    if (left <= 0) {
      warn(`${message} after ${timeout} seconds. Call again to wait on.`);
      return checked;
    }
    reportProgress({ progress: elapsed / 1000, total: timeout, message });
    await clock.sleep(Math.min(pause, left), signal);
  }
}
