export { Failure } from "@hubward/core/internal";
export type { Caller } from "./call/call.ts";
export { defineTool, type Toolkit } from "./custom/define.ts";
export type { CustomTool } from "./custom/tool.ts";
export { createServer, type Server } from "./server.ts";
export type { ServerOptions } from "./settings.ts";
export { runStdioServer } from "./stdio.ts";
