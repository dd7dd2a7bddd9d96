import type { Assets } from "@hubward/proxy/dashboard";

export const assets: Assets;
