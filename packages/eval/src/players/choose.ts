import { baseline } from "./baseline.ts";
import type { ModelOptions } from "./model.ts";
import type { Player } from "./player.ts";
import { SCRIPTS } from "./scripts.ts";

/** The baseline, a script, or a model. The AI SDK loads only for a model. */
export async function choosePlayer(name: string, options: ModelOptions = {}): Promise<Player> {
  const builtIn = [baseline, ...SCRIPTS].find((player) => player.name === name);
  return builtIn ?? (await import("./model.ts")).modelPlayer(name, options);
}
