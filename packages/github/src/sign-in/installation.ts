import { createPrivateKey } from "node:crypto";
import { Failure } from "@hubward/core/internal";
import type { GitHub } from "../github.ts";
import { type Credential, type Expiring, isFresh, singleFlight } from "./credential.ts";

export interface InstallationOptions {
  /** The app's id, or its client id. */
  appId: string;
  installationId: number;
  /** PEM, in which `\n` may stand for a line break. */
  privateKey: string;
}

/** Acts as one installation of a GitHub App. Throws at once if the key cannot be used. */
export function installation(github: GitHub, { appId, installationId, privateKey }: InstallationOptions): Credential {
  const key = readKey(privateKey);
  let held: Expiring | undefined;

  // The library only signs. The exchange goes through our client, and so through its proxy, timeouts and redaction.
  const renew = singleFlight(async (): Promise<Expiring> => {
    const { createAppAuth } = await import("@octokit/auth-app");
    const jwt = await createAppAuth({ appId, privateKey: key })({ type: "app" });
    const { token, expires_at, permissions } = await github
      .writer({ token: jwt.token })
      .rest("POST /app/installations/{installation_id}/access_tokens", { installation_id: installationId })
      .catch(explainRefusal);
    if (permissions) github.grants.note(token, { permissions });
    return { token, expiresAt: Date.parse(expires_at) };
  });

  return {
    async current() {
      if (!held || !isFresh(held)) held = await renew();
      return held.token;
    },
  };
}

function readKey(pem: string): string {
  try {
    const key = createPrivateKey(pem.replaceAll(String.raw`\n`, "\n"));
    if (key.asymmetricKeyType === "rsa") return key.export({ type: "pkcs8", format: "pem" }).toString();
  } catch {
    // OpenSSL's reasons mean nothing to a user.
  }
  throw new Error(
    "The app's private key is not an unencrypted RSA key in PEM form. Use the file that GitHub gave you.",
  );
}

/** The client's own advice would be about a token, or about a write that the caller never made. */
function explainRefusal(error: unknown): never {
  if (!(error instanceof Failure) || error.code === "rate_limited") throw error;
  const message = `The GitHub App could not sign in. ${error.message}`;
  throw error.code === "unavailable" || error.code === "outcome_unknown"
    ? new Failure("unavailable", message, { hint: "The call was not started. Try again shortly." })
    : new Failure("unauthenticated", message, {
        hint: "The operator should check the app's id, its installation's id, its private key and this machine's clock.",
      });
}
