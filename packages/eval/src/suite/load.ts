import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { JsonObject } from "@hubward/core/internal";
import {
  type Document,
  type EvalCase,
  type EvalSuite,
  evalSuiteSchema,
  type Fault,
  type FormatError,
  parseDocument,
  readDocument,
} from "@hubward/core/formats";
import { suiteFiles } from "../generated/suites.ts";
import { suiteFaults } from "./faults.ts";
import { fitsWildcard } from "./pattern.ts";

/** A case with all that it inherits from its suite. */
export interface Case extends Omit<EvalCase, "scenario"> {
  suite: string;
  additions: JsonObject[];
  /** The error for a fault that only shows later, at its place in the file. */
  errorAt: (path: Fault["path"], problem: string) => FormatError;
}

export const BUILT_IN_SUITES: string[] = [...new Set(Object.keys(suiteFiles).map(suiteOf))];

/**
 * The cases of built-in suites, suite files and folders of them; with `wanted`, only those whose id or `suite/id` fits
 * one of its wildcards. A bad file throws a `FormatError`.
 */
export async function loadCases(sources: string[], wanted: string[] = []): Promise<Case[]> {
  const documents = (await Promise.all([...new Set(sources)].map(readSource))).flat();
  const cases = documents.flatMap(casesOf);
  const names = new Set<string>();
  for (const { suite, id, errorAt } of cases) {
    if (names.has(`${suite}/${id}`)) throw errorAt(["id"], `is the id of an earlier case of the suite ${suite}`);
    names.add(`${suite}/${id}`);
  }

  const fits = (pattern: string, { suite, id }: Case): boolean =>
    fitsWildcard(pattern, id) || fitsWildcard(pattern, `${suite}/${id}`);
  const unused = wanted.find((pattern) => !cases.some((item) => fits(pattern, item)));
  if (unused !== undefined) throw new Error(`No case of ${sources.join(", ")} is called ${unused}.`);
  return cases.filter((item) => wanted.length === 0 || wanted.some((pattern) => fits(pattern, item)));
}

function suiteOf(builtInPath: string): string {
  return builtInPath.replace(/[/.].*/, "");
}

async function readSource(source: string): Promise<Document<EvalSuite>[]> {
  const builtIn = Object.entries(suiteFiles).filter(([path]) => suiteOf(path) === source);
  if (builtIn.length > 0)
    return Promise.all(builtIn.map(([path, text]) => parseDocument<EvalSuite>(text, evalSuiteSchema, path)));

  const found = await stat(source).catch(() => undefined);
  if (!found)
    throw new Error(
      `There is no suite or file called ${source}. The built-in suites are ${BUILT_IN_SUITES.join(", ")}.`,
    );
  const files = found.isDirectory()
    ? (await readdir(source)).filter((name) => /^[^.].*\.(?:ya?ml|json)$/i.test(name)).map((name) => join(source, name))
    : [source];
  if (files.length === 0) throw new Error(`The folder ${source} has no YAML or JSON file.`);
  return Promise.all(files.toSorted().map((file) => readDocument<EvalSuite>(file, evalSuiteSchema)));
}

function casesOf({ value: suite, errorFor }: Document<EvalSuite>): Case[] {
  const faults = suiteFaults(suite);
  if (faults.length > 0) throw errorFor(faults);
  const { name, toolsets, features, context } = suite;
  return suite.cases.map(({ scenario, ...own }, index) => ({
    toolsets,
    features,
    context,
    ...own,
    suite: name,
    additions: [suite.scenario, scenario].filter((addition) => addition !== undefined),
    errorAt: (path, problem) =>
      errorFor([{ path: path[0] === "scenario" && !scenario ? path : ["cases", index, ...path], problem }]),
  }));
}
