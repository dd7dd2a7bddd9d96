import { Failure } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { readViewer } from "./recovery.ts";

/** Whose token it is. REST answers from the cache, but not to an app's installation. */
export async function readLogin(github: Reader): Promise<string> {
  try {
    return (await github.rest("GET /user", {})).login;
  } catch (error) {
    if (error instanceof Failure && /not accessible by integration/i.test(error.message)) return readViewer(github);
    throw error;
  }
}
