/** Fixed, so that a run can be repeated. Another value tries other inputs. */
export const SEED: number = Number(process.env.HUBWARD_TEST_SEED ?? 1);

/** Whether to run in full what `npm test` only samples. */
export const THOROUGH: boolean = process.env.HUBWARD_TEST_THOROUGH === "1";

/** For `fc.assert`. */
export function runs(usually: number): { seed: number; numRuns: number } {
  return { seed: SEED, numRuns: THOROUGH ? 20 * usually : usually };
}
