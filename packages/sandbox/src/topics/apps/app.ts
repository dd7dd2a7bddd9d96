import { type KeyObject, randomBytes } from "node:crypto";
import type { AppSeed } from "@hubward/core/formats";
import { type User, usersByToken } from "../../world/accounts.ts";
import { attached, type World } from "../../world/world.ts";

export interface App extends Omit<AppSeed, "publicKey" | "installations"> {
  publicKey: KeyObject | undefined;
  /** Each one's bot, by its id. */
  installations: Map<number, User>;
}

export const appsOf = attached<World, App[]>(() => []);

export function secret(prefix = ""): string {
  return prefix + randomBytes(18).toString("hex");
}

export function issueToken(world: World, user: User, prefix: string, seconds: number | undefined): string {
  const token = secret(prefix);
  usersByToken(world).set(token, user);
  if (seconds) setTimeout(() => usersByToken(world).delete(token), Math.min(seconds * 1000, 2 ** 31 - 1)).unref();
  return token;
}
