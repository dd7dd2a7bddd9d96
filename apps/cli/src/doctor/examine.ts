import type { Surface } from "@hubward/proxy/authoring";
import { defaultStore } from "@hubward/store/internal";
import { openDestination } from "../built-in.ts";
import { type Listed, listOne, namesIn, openToList } from "../policy/servers.ts";
import type { Setup } from "../setup.ts";
import { namesServer } from "../wrapped.ts";
import type { Examination } from "./examination.ts";
import { type Finding, skipped } from "./finding.ts";
import { examineGitHub, GITHUB_CHECKS } from "./github.ts";
import { checkPolicyAcross, checkPolicyFile } from "./policy.ts";
import { answers, checkBuiltIn, checkLogFile, checkOther } from "./server.ts";
import { checkStore } from "./store.ts";

export async function examine(exam: Examination, setup: Setup, servers?: string): Promise<void> {
  const { policy, logFile } = setup.values;
  const checkPolicy = await (servers === undefined ? examineOne(exam, setup) : examineAll(exam, setup, servers));
  if (logFile !== undefined) exam.note("log", checkLogFile(logFile));
  await exam.check("store", "Check that the store in --store or HUBWARD_STORE can be reached.", () =>
    checkStoreInUse(setup),
  );
  if (policy === undefined) return exam.skip(["policy"], "None is given, and only the proxy needs one.");
  await exam.check("policy", "Correct the file, or write a new one with `hubward policy init`.", checkPolicy);
}

type PolicyCheck = () => Promise<Finding>;

async function examineOne(exam: Examination, setup: Setup): Promise<PolicyCheck> {
  const surface = await (namesServer(setup.values, setup.wrapped) ? examineOther : examineBuiltIn)(exam, setup);
  return () => checkPolicyFile(setup, surface);
}

/** Each server of a host's configuration, under its name. */
async function examineAll(exam: Examination, setup: Setup, file: string): Promise<PolicyCheck> {
  const opened = await exam.attempt("server", "Correct the file of --servers.", () => openToList(file, setup));
  if (!opened) return async () => skipped("Mend the file of --servers first.");
  for (const secret of opened.secrets) exam.hide(secret);
  const servers: Listed["servers"] = [];
  for (const server of opened.servers) {
    const { name, builtIn } = server;
    const own = exam.about(name);
    const found = await own.attempt("server", "Correct its entry.", () => listOne(server, setup.lifetime));
    if (!found) continue;
    servers.push(found);
    if (builtIn) await examineBuiltIn(own, { ...setup, values: builtIn.values }, builtIn.env);
    else own.note("server", answers(found.surface));
  }
  return () => checkPolicyAcross(setup, { servers, among: namesIn(opened) });
}

async function examineBuiltIn(exam: Examination, setup: Setup, env = process.env): Promise<Surface | undefined> {
  const server = await exam.check("server", "Correct the option that the message names.", () => checkBuiltIn(setup));
  const fix = setup.values.sandbox
    ? "Correct the scenario, and check that git 2.38 or later is installed."
    : "Correct --gh-host or GITHUB_HOST.";
  const destination = await exam.attempt("host", fix, () => openDestination(setup.values, setup.lifetime));
  if (destination) await examineGitHub(exam, destination, setup, server?.scopes, env);
  else
    exam.skip(
      GITHUB_CHECKS.filter((check) => check !== "host"),
      "Mend the host first.",
    );
  return server?.surface;
}

async function examineOther(exam: Examination, setup: Setup): Promise<Surface | undefined> {
  const server = await exam.check("server", "Check its command, or its URL and headers.", () => checkOther(setup));
  exam.skip(GITHUB_CHECKS, "That is the other server's business.");
  return server?.surface;
}

async function checkStoreInUse({ values: { store, policy } }: Setup): Promise<Finding> {
  const finding = await checkStore(store ?? defaultStore());
  const isUsed = store !== undefined || policy !== undefined;
  return isUsed || finding.status !== "failed"
    ? finding
    : {
        ...finding,
        status: "warning",
        message: `${finding.message}\nThe server works without it, but forgets its journal when it stops.`,
      };
}
