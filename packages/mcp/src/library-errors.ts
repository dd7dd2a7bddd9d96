import { Failure } from "@hubward/core/internal";
import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError } from "@modelcontextprotocol/server";

/** Only a tool has a failed result to put a `Failure` in. Elsewhere its code and hint travel as the error's data. */
export async function explained<Result>(run: () => Result | Promise<Result>, uri?: string): Promise<Result> {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { code, hint } = error;
    const message = `${error.message} ${hint}`;
    // Clients recognise a missing resource by data that holds nothing but its URI.
    if (code === "not_found" && uri !== undefined) throw new ResourceNotFoundError(uri, message);
    const kind = code === "invalid_arguments" ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
    throw new ProtocolError(kind, message, { code, hint });
  }
}
