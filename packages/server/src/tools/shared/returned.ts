import { Failure } from "@hubward/core/internal";

/** What a mutation made or changed. GitHub's schema lets it be null even when no error is reported. */
export function returned<Value>(value: Value | null | undefined): Value {
  if (value != null) return value;
  throw new Failure("outcome_unknown", "GitHub reported no error, but did not return what it wrote.", {
    hint: "Read the current state before sending the write again.",
  });
}
