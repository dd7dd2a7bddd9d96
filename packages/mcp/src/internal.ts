// Only for Hubward's other packages: any release may change these.
export { ProtocolError } from "@modelcontextprotocol/server";
export { APP_MIME_TYPE } from "./apps.ts";
export { responsesIn, toQuestion, Unanswered } from "./asking.ts";
export { HttpPool } from "./client/http-pool.ts";
export { failed, failureIn, jsonIn } from "./failed.ts";
export {
  ANSWER_MS,
  canAnswer,
  dismiss,
  type InputRequest,
  type InputRequests,
  type InputResponses,
  isInputRequest,
  type LoggingLevel,
  showsForms,
} from "./host.ts";
export { httpRefusal } from "./http/refusal.ts";
export { type Middleware, withMiddleware } from "./middleware.ts";
export { NotSent } from "./not-sent.ts";
export type { Progress } from "./service.ts";
export { peekCapabilities } from "./stdio/peek.ts";
