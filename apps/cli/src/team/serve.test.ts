import { expect, onTestFinished, test, vi } from "vitest";
import { serveTeam } from "./serve.ts";

test("a store that is away gives 503, and the log has the cause", async () => {
  const welcome = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const keys = { authenticate: () => Promise.reject(new Error("connect ECONNREFUSED")) };
  const log = { write: vi.fn() };
  const team = { keys, log, serving: { wrapOpen: (open) => open } };
  const handle = await serveTeam(team, { port: 0 }).finally(() => welcome.mockRestore());
  onTestFinished(() => handle.close());

  const response = await fetch(handle.url, { method: "POST" });
  expect([response.status, await response.text()]).toEqual([503, expect.stringContaining("its store")]);
  expect(log.write).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("ECONNREFUSED"));
});
