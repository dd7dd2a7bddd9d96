import { Failure } from "@hubward/core/internal";

/** GraphQL answers null for what does not exist, and for what the token cannot see. */
export function found<Value>(value: Value | null | undefined, what: string): Value {
  if (value != null) return value;
  throw new Failure("not_found", `${what} was not found.`, {
    hint: "Check the name or number, and that the token can see it.",
  });
}

/** For what an answer is worth having without: a failure becomes a warning. */
export function ifAvailable<Value>(
  what: string,
  reading: Promise<Value>,
  warn: (message: string) => void,
): Promise<Value | undefined> {
  return reading.catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    warn(
      `${what} could not be read (${error.code}).${/not accessible by/i.test(error.message) ? ` ${error.hint}` : ""}`,
    );
    return undefined;
  });
}

/** For a read whose 404 is an answer. */
export function ifExists<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof Failure && error.code === "not_found") return undefined;
    throw error;
  });
}
