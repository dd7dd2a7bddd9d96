import type { Scenario } from "@hubward/core/formats";
import { findUser } from "../../world/accounts.ts";
import type { World } from "../../world/world.ts";
import { createUser } from "../accounts/account.ts";
import { COPILOT_AGENT, COPILOT_REVIEWER } from "./bots.ts";

/** Every scenario has Copilot's two bots. */
export function seed(_: Scenario, world: World): void {
  for (const login of [COPILOT_AGENT, COPILOT_REVIEWER]) {
    const bot = findUser(world, login) ?? createUser(world, { login });
    bot.alias = "Copilot";
  }
}
