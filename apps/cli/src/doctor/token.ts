import { messageOf } from "@hubward/core/internal";
import { type GitHub, GitHubError } from "@hubward/github";
import { findToken } from "@hubward/github/internal";
import { chooseSignIn } from "../built-in.ts";
import type { SignInValues } from "../options/tables.ts";
import { appCredential } from "../sign-in.ts";
import { failed, type Finding, ok, skipped, warning } from "./finding.ts";

export interface Token {
  token: string;
  /** A variable's name, or words for where it came from. */
  source: string;
}

export const FROM_GH = "gh auth token";

/** The token that the server would start with, or why it would have none. */
export async function mainToken(
  github: GitHub,
  values: SignInValues,
  env: NodeJS.ProcessEnv,
  isPrivate = false,
): Promise<Token | Finding> {
  const signIn = chooseSignIn(values, env);
  if (signIn.method === "app") {
    const token = await (await appCredential(github, values, env)).current();
    if (typeof token === "string") return { token, source: "the GitHub App" };
  }
  if (signIn.method === "oauth") return skipped("The first call starts an OAuth login, which is not tried here.");
  const fix = `Set GITHUB_PERSONAL_ACCESS_TOKEN, or run \`gh auth login --hostname ${github.host.name}\`.`;
  return (
    (await findToken(github.host, env)) ??
    (isPrivate ? failed("There is none.", fix) : warning("There is none, so only public data can be read.", fix))
  );
}

export async function checkToken(github: GitHub, { token, source }: Token): Promise<Finding> {
  try {
    const { login } = await github.reader({ token, neverRetry: true }).rest("GET /user", {});
    return ok(`Signed in as ${login}, through ${source}.`);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    // An installation is no user, and a token that is out of requests has still been recognised.
    if (error.code === "rate_limited" || (error.status === 403 && token.startsWith("ghs_")))
      return ok(`GitHub accepts the token from ${source}.`);
    if (error.status !== 401) throw error;
    const { name, web } = github.host;
    const renew =
      source === FROM_GH ? `Run \`gh auth login --hostname ${name}\`` : `Make a new one at ${web}/settings/tokens`;
    return failed(
      `The token from ${source} is rejected. ${messageOf(error)}`,
      `It is wrong, expired, revoked or for another host. ${renew}.`,
    );
  }
}
