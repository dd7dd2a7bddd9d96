import type { FailureCode } from "@hubward/core/internal";
import type { Fault } from "@hubward/sandbox";

/** A way for one request to go wrong. */
export interface Mishap {
  name: string;
  fault: Fault;
  /** The code for it. A write that meets `unavailable` has been carried out, and its reply lost. */
  code: FailureCode;
  onlyGraphql?: true;
}

const refusal = (status: number, code: FailureCode, headers?: Fault["headers"]): Mishap => ({
  name: String(status),
  fault: { status, headers },
  code,
});
const loss = (name: string, fault: Fault): Mishap => ({
  name,
  fault: { ...fault, applied: true },
  code: "unavailable",
});
const inside200 = (type: string, code: FailureCode): Mishap => ({
  name: `GraphQL ${type}`,
  fault: { graphqlErrors: [{ type, message: "Refused." }] },
  code,
  onlyGraphql: true,
});

export const HANG: Mishap = loss("a hang", { connection: "hang" });

export const MISHAPS: Mishap[] = [
  refusal(401, "unauthenticated"),
  refusal(403, "forbidden"),
  refusal(404, "not_found"),
  refusal(409, "conflict"),
  refusal(422, "invalid_arguments"),
  refusal(429, "rate_limited", { "retry-after": "60" }),
  loss("500", { status: 500 }),
  loss("503", { status: 503 }),
  loss("an HTML 502", { html: true }),
  loss("an HTML 200", { html: true, status: 200 }),
  loss("a cut body", { connection: "cut" }),
  loss("a reset", { connection: "reset" }),
  inside200("FORBIDDEN", "forbidden"),
  inside200("NOT_FOUND", "not_found"),
  inside200("RATE_LIMITED", "rate_limited"),
  {
    ...loss("a GraphQL error of no type", { graphqlErrors: [{ message: "Something went wrong." }] }),
    onlyGraphql: true,
  },
];
