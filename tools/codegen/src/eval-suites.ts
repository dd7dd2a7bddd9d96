import { BANNER, filesIn, type Output, read } from "./output.ts";

const FOLDER = "packages/eval/suites/";

/** The built-in suites as a module, so that the bundle reads no files. They stay text, so that faults have lines. */
export function generateEvalSuites(): Output {
  const files = Object.fromEntries(filesIn(FOLDER).map((path) => [path.slice(FOLDER.length), read(path)]));
  return {
    "packages/eval/src/generated/suites.ts": `${BANNER}export const suiteFiles: Record<string, string> = ${JSON.stringify(files, null, 2)};\n`,
  };
}
