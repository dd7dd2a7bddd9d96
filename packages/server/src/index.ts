export type { Caller } from "./call/call.ts";
export { createServer, type Server } from "./server.ts";
export type { ServerOptions } from "./settings.ts";
