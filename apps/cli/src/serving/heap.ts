import type { Middleware } from "@hubward/mcp/internal";

/** By then all code is loaded. V8 refuses a code cache that was made under other flags. */
const AFTER_CALLS = 200;

/** Left alone, V8 lets a busy server's heap reach four times what is in use before it collects. */
export function limitHeapGrowth(): Middleware {
  let calls = 0;
  return async (_call, next) => {
    if (++calls === AFTER_CALLS) (await import("node:v8")).setFlagsFromString("--heap-growing-percent=80");
    return next();
  };
}
