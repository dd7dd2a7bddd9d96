export type { EvalCase, EvalSuite } from "@hubward/core/formats";
