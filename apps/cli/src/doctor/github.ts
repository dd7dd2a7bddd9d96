import { createGitHub, type GitHub } from "@hubward/github";
import { findOwnerTokens } from "@hubward/github/internal";
import type { ScopeReport } from "@hubward/server/internal";
import type { Destination } from "../built-in.ts";
import type { SignInValues } from "../options/tables.ts";
import type { Setup } from "../setup.ts";
import { version } from "../version.ts";
import type { Check, Examination } from "./examination.ts";
import type { Finding } from "./finding.ts";
import { checkHost, checkProxy, NETWORK_FIX } from "./network.ts";
import { checkRateLimit } from "./rate-limit.ts";
import { checkScopes } from "./scopes.ts";
import { checkToken, mainToken, type Token } from "./token.ts";

export const GITHUB_CHECKS: Check[] = ["network proxy", "host", "token", "scopes", "rate limit"];

const PROXY_FIX = "Correct or unset HTTPS_PROXY, or add the host to NO_PROXY.";
const SIGN_IN_FIX = "Correct the options for signing in, and check that `gh auth token` answers.";
const NO_TOKEN = "There is no token to ask about.";

interface TokenFinding extends Finding {
  token?: Token;
}

/** Makes the checks in their order. After one that fails, the rest are skipped. */
export async function examineGitHub(
  exam: Examination,
  { host, sandboxToken }: Destination,
  { values, lifetime }: Setup,
  needs: ScopeReport | undefined,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  const proxy = await exam.check("network proxy", PROXY_FIX, () => checkProxy(host));
  if (!proxy) return skipAfter(exam, "network proxy");

  const github = await lifetime.own(createGitHub({ host, userAgent: `hubward/${version}`, timeoutMs: exam.timeout }));
  const reached = await exam.check("host", NETWORK_FIX, () => checkHost(github));
  if (!reached) return skipAfter(exam, "host");

  // The user's real credentials never go to a sandbox.
  const signIn = sandboxToken
    ? await examineToken(exam, github, { token: sandboxToken, source: "the sandbox" })
    : await examineOwnTokens(exam, github, values, env, reached.isPrivate);
  if (!signIn) return skipAfter(exam, "token");
  const { token } = signIn;

  if (!token) exam.skip(["scopes"], NO_TOKEN);
  else if (!needs) exam.skip(["scopes"], "Mend the server first.");
  else await exam.check("scopes", NETWORK_FIX, () => checkScopes(github, token, needs));

  if (!token && reached.isPrivate) exam.skip(["rate limit"], NO_TOKEN);
  else await exam.check("rate limit", NETWORK_FIX, () => checkRateLimit(github, token?.token));
}

/** Tries the main token and then each owner's. Returns the main one's finding, unless that is a failure. */
async function examineOwnTokens(
  exam: Examination,
  github: GitHub,
  values: SignInValues,
  env: NodeJS.ProcessEnv,
  isPrivate: boolean | undefined,
): Promise<TokenFinding | undefined> {
  const main = await exam.attempt("token", SIGN_IN_FIX, () => mainToken(github, values, env, isPrivate));
  const finding = main && ("token" in main ? await examineToken(exam, github, main) : exam.note("token", main));
  for (const token of findOwnerTokens(env)) await examineToken(exam, github, token);
  return finding;
}

function examineToken(exam: Examination, github: GitHub, token: Token): Promise<TokenFinding | undefined> {
  exam.hide(token.token);
  return exam.check("token", NETWORK_FIX, async () => ({ ...(await checkToken(github, token)), token }));
}

function skipAfter(exam: Examination, failed: Check): void {
  exam.skip(GITHUB_CHECKS.slice(GITHUB_CHECKS.indexOf(failed) + 1), `Mend the ${failed} first.`);
}
