import { codeOf, Failure } from "@hubward/core/internal";
import { TOO_LARGE } from "./advice.ts";
import { BodyTooLarge } from "./body.ts";
import { type Advice, OUTCOME_UNKNOWN, quote } from "./errors.ts";
import type { Request } from "./request.ts";

/** Quick failures that a second try may not meet. A timeout is not one: it has used up the caller's patience. */
const TRANSIENT =
  /^(?:ECONNRESET|ECONNREFUSED|EPIPE|EAI_AGAIN|Z_BUF_ERROR|UND_ERR_(?:SOCKET|RES_CONTENT_LENGTH_MISMATCH))$/;

export class TooSlow extends Error {
  constructor(deadlineMs: number) {
    super(`no whole reply within ${deadlineMs / 1000} s`);
  }
}

/** No whole reply arrived. */
export class NetworkFailure extends Failure {
  readonly transient: boolean;

  /** `mayHaveWritten` is set once a write has had a connection to go out on. */
  constructor(error: unknown, request: Request, { mayHaveWritten = false, timeoutMs }: Circumstances) {
    const errorCode = codeOf(error)?.toString() ?? "";
    const [reason, advice] = diagnose(error, errorCode, timeoutMs);
    const { code, hint } = mayHaveWritten ? OUTCOME_UNKNOWN : advice;
    const unsent = request.kind === "write" && !mayHaveWritten ? " Nothing was written." : "";
    super(code, `${request.label} failed at ${request.url.host}: ${reason}.${unsent}`, { hint });
    this.transient = TRANSIENT.test(errorCode);
  }
}

interface Circumstances {
  mayHaveWritten?: boolean;
  timeoutMs: number;
}

function diagnose(error: unknown, code: string, timeoutMs: number): [reason: string, advice: Advice] {
  if (error instanceof BodyTooLarge) return ["the reply is over the limit of 100 MB", TOO_LARGE];
  const reason = code.endsWith("_TIMEOUT")
    ? `no progress for ${timeoutMs / 1000} s`
    : (error instanceof Error && quote(error.message, undefined)) || code;
  const hint = /CERT|SIGNATURE|ISSUER/.test(code)
    ? "If the host or a proxy uses a private certificate authority, name its certificate in NODE_EXTRA_CA_CERTS."
    : "Try again shortly; if it persists, check the host's name, the network and HTTPS_PROXY.";
  return [reason, { code: "unavailable", hint }];
}
