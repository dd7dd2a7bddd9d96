import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@hubward/core/internal";
import { checkDocument, type EvalResult, evalResultSchema, FormatError } from "@hubward/core/formats";
import type { Comparison } from "../score/compare.ts";
import { countErrors } from "../score/errors.ts";
import { junitReport } from "./junit.ts";
import { htmlComparison, htmlReport } from "./page.ts";

const RESULTS = "results.json";

/** Returns the paths written. */
export async function writeReports(result: EvalResult, folder: string): Promise<string[]> {
  const files = {
    [RESULTS]: `${JSON.stringify(result, undefined, 2)}\n`,
    "junit.xml": await junitReport(result),
    "report.html": await htmlReport(result),
  };
  await mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return Object.keys(files).map((name) => join(folder, name));
}

/** Returns the paths written. */
export async function writeComparison(
  a: EvalResult,
  b: EvalResult,
  comparisons: Comparison[],
  folder: string,
): Promise<string[]> {
  const page = join(folder, "comparison.html");
  await mkdir(folder, { recursive: true });
  await writeFile(page, await htmlComparison(a, b, comparisons));
  return [page];
}

/** Reads a run's folder or its `results.json`. Transcripts can pass the size limit of files that people write. */
export async function readResult(path: string): Promise<EvalResult> {
  const file = (await stat(path).catch(() => undefined))?.isDirectory() ? join(path, RESULTS) : path;
  const value = await readFile(file)
    .then((bytes): unknown => JSON.parse(new TextDecoder().decode(bytes)))
    .catch((error: unknown) => {
      throw new FormatError(file, [{ cause: `This cannot be read as a run's results: ${messageOf(error)}` }]);
    });
  const { value: result } = await checkDocument<EvalResult>(value, evalResultSchema, file);
  // The format does not require this count, but the transcripts always hold it.
  for (const summary of result.summaries) {
    const own = result.trials.filter(({ model, guarded }) => model === summary.model && guarded === summary.guarded);
    summary.callErrors ??= countErrors(own.flatMap(({ messages }) => messages));
  }
  return result;
}
