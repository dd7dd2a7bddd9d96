import { runStdioServer } from "@hubward/server";
import tools from "./tools.ts";

await runStdioServer({ version: "1.0.0", customTools: tools });
