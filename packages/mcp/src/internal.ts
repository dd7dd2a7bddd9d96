// Only for Hubward's other packages: any release may change these.
export { failed } from "./failed.ts";
export { httpRefusal } from "./http/refusal.ts";
export { type Middleware, withMiddleware } from "./middleware.ts";
