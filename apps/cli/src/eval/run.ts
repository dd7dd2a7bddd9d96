import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { EvalResult, RunSettings } from "@hubward/core/formats";
import { choosePlayer, loadCases, runEval } from "@hubward/eval";
import {
  openCheckpoint,
  readResult,
  replayers,
  textReport,
  unjudgedNotice,
  writeReports,
} from "@hubward/eval/internal";
import { EVAL, MODELS } from "../options/eval-tables.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson, warn } from "../terminal.ts";
import { progressBar } from "./progress.ts";

const SELF = [process.execPath, process.argv[1] ?? ""];

export function serverCommand(wrapped: string[]): string[] {
  return wrapped.length > 0 ? wrapped : [...SELF, "stdio"];
}

export async function runCases({ options, wrapped, lifetime }: Invocation): Promise<void> {
  const {
    suite,
    case: wanted,
    model = ["baseline"],
    replay,
    out = "eval-results",
    min,
    json,
    ...given
  } = options(EVAL);
  const { concurrency, ...access } = options(MODELS);
  if (replay !== undefined && [resolve(out), resolve(out, "results.json")].includes(resolve(replay)))
    throw new Error(`The replay would replace the saved run in ${out}. Name another folder with --out.`);
  const saved = replay === undefined ? undefined : await readResult(replay);
  const settings = {
    ...saved?.settings,
    ...given,
    ...(given.systemPrompt?.startsWith("@") && { systemPrompt: await readText(given.systemPrompt.slice(1)) }),
    ...(!saved && { temperature: access.temperature, maxOutputTokens: access.maxOutputTokens }),
    suites: suite ?? saved?.settings.suites ?? ["core"],
    server: wrapped.join(" ") || "hubward stdio",
    policy: given.policy,
  };
  if (saved) requireSameSetup(saved.settings, settings);

  const cases = await loadCases(settings.suites, wanted);
  const players = saved
    ? replayers(saved)
    : await Promise.all([...new Set(model)].map((name) => choosePlayer(name, access)));
  const server = serverCommand(wrapped);
  const { policy } = settings;
  const salt = policy && (await readText(policy));
  const checkpoint = saved ? undefined : await openCheckpoint(out);
  const stop = new AbortController();
  const running = runEval({
    cases,
    players,
    server,
    guarded: policy === undefined ? undefined : [...SELF, "proxy", "--policy", resolve(policy), "--", ...server],
    settings,
    concurrency,
    checkpoint,
    salt,
    signal: stop.signal,
    onMisfit: (cause) => warn(`Not put to a model: ${cause}`),
    onProgress: progressBar(),
  });
  await lifetime.own({
    close() {
      stop.abort();
      return running.catch(() => {});
    },
  });

  const result = await running;
  if (result.trials.length === 0) throw new Error("The saved run has none of these cases.");
  const written = await writeReports(result, out);
  if (json) printJson(result);
  else print(withFiles(textReport(result), written));
  setStatus(result, min);
  if (result.trials.every(({ verdict }) => verdict)) await checkpoint?.remove();
  else if (checkpoint) warn("Mend the cause and run the same command again to retry only those not judged.");
}

/** 1 under `min`; else 2 if any trial could not be judged. With a policy, the pass rate is the one through it. */
export function setStatus({ summaries, settings, trials }: EvalResult, min = 0, label = ""): void {
  const notice = unjudgedNotice(trials);
  if (notice) {
    warn(label + notice);
    process.exitCode = 2;
  }
  for (const { model, guarded, rates } of summaries) {
    if (guarded !== (settings.policy !== undefined) || !rates.pass || rates.pass.value >= min) continue;
    warn(`${model} passed ${rates.pass.count} of ${rates.pass.total}, which is under --min ${min}.`);
    process.exitCode = 1;
  }
}

/** A results file may come from anywhere, so the command that it names is never run on its word. */
function requireSameSetup(saved: RunSettings, { server, policy }: Partial<RunSettings>): void {
  if (saved.server !== server)
    throw new Error(`The saved run tested \`${saved.server}\`. Give the same command after \`--\`.`);
  if ((saved.policy === undefined) !== (policy === undefined)) {
    throw new Error(
      policy ? "The saved run had no policy." : `The saved run had a policy. Give --policy ${saved.policy}.`,
    );
  }
}

async function readText(file: string): Promise<string> {
  return new TextDecoder().decode(await readFile(file));
}

export function withFiles(report: string, written: string[]): string {
  return written.length > 0 ? `${report}\n\nWritten: ${written.join(", ")}` : report;
}
