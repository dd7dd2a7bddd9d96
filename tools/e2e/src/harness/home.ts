import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

// A server journals its writes in HUBWARD_HOME, which must never be that of whoever runs the tests.
const home = mkdtempSync(join(tmpdir(), "hubward-home-"));
process.env.HUBWARD_HOME = home;
afterAll(() => rmSync(home, { recursive: true, force: true }));
