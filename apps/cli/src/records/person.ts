import { answerer } from "../call/answer.ts";

/** Whether a question would reach a terminal. An agent's shell tool, like any script, mostly has pipes. */
export function isAtTerminal(): boolean {
  return answerer({}) !== undefined;
}

/** Shows `message` at the terminal, and throws unless the answer is yes. */
export async function requireYes(message: string): Promise<void> {
  const reply = await answerer({})?.({ message, fields: {} }, new AbortController().signal);
  if (reply?.action !== "accept") throw new Error("Nothing was changed.");
}
