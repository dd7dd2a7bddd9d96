export type { Service } from "@hubward/mcp";
