import { expect, test } from "vitest";
import { createDrain } from "../serving/drain.ts";
import { healthRoutes } from "./health.ts";

test("a replica that drains is alive and not ready", async () => {
  const drain = createDrain();
  const routes = healthRoutes(undefined, drain.stopping);
  expect((await routes.request("/readyz")).status).toBe(200);
  await drain.close();
  expect((await routes.request("/readyz")).status).toBe(503);
  expect((await routes.request("/healthz")).status).toBe(200);
});
