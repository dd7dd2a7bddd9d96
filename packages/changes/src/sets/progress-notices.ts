import type { ToolCall } from "@hubward/mcp";

export interface Notice {
  /** Checking the steps comes first, and sending them second. */
  stage?: 0 | 1;
  done: number;
  /** Unknown for a script. */
  of?: number;
  message: string;
}

const AT_MOST_EVERY_MS = 100;

/** Tells a host that wants to know how far a set has come. The protocol wants a number that only grows. */
export function progressReporter({ onProgress }: ToolCall): (notice: Notice) => void {
  let [last, lastAt] = [0, -Infinity];
  return ({ stage = 0, done, of, message }) => {
    const progress = stage * (of ?? 0) + done;
    if (progress <= last || (done !== of && performance.now() - lastAt < AT_MOST_EVERY_MS)) return;
    [last, lastAt] = [progress, performance.now()];
    onProgress?.({ progress, total: of && 2 * of, message: `${message}: ${done}${of ? ` of ${of}` : ""}` });
  };
}
