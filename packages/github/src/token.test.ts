import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { resolveHost } from "./host.ts";
import { findToken } from "./token.ts";

const folder = mkdtempSync(join(tmpdir(), "hubward-gh-"));
afterAll(() => rmSync(folder, { recursive: true }));

const find = (host, env) => findToken(resolveHost(host), { GH_PATH: join(folder, "absent"), ...env });

test.each([
  ["github.com", ["GITHUB_PERSONAL_ACCESS_TOKEN", "GH_TOKEN", "GITHUB_TOKEN"]],
  ["acme.ghe.com", ["GITHUB_PERSONAL_ACCESS_TOKEN", "GH_TOKEN", "GITHUB_TOKEN"]],
  ["git.example.com", ["GITHUB_PERSONAL_ACCESS_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"]],
])("%s takes the first of %j and no other variable", async (host, order) => {
  const env = {
    GITHUB_PERSONAL_ACCESS_TOKEN: "a",
    GH_TOKEN: "b",
    GITHUB_TOKEN: "c",
    GH_ENTERPRISE_TOKEN: "d",
    GITHUB_ENTERPRISE_TOKEN: "e",
  };
  for (const source of order) {
    expect(await find(host, env)).toEqual({ token: env[source], source });
    env[source] = "";
  }
  expect(await find(host, env)).toBeUndefined();
});

test("white space and quotation marks around a pasted token are dropped", async () => {
  expect(await find("github.com", { GH_TOKEN: '"abc"' })).toMatchObject({ token: "abc" });
  expect(await find("github.com", { GH_TOKEN: " abc\r\n" })).toMatchObject({ token: "abc" });
});

describe.skipIf(process.platform === "win32")("gh's login", () => {
  const gh = (name, script) => {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return join(folder, name);
  };

  test("is asked for the host, through PATH", async () => {
    gh("gh", 'echo "$*"');
    expect(await find("git.example.com:8443", { GH_PATH: "", PATH: folder })).toEqual({
      token: "auth token --hostname git.example.com:8443",
      source: "gh auth token",
    });
  });

  test("gives nothing when logged out", async () => {
    expect(await find("github.com", { GH_PATH: gh("logged-out", "echo no token; exit 1") })).toBeUndefined();
  });

  test("gives nothing when GH_PATH cannot be run at all", async () => {
    expect(await find("github.com", { GH_PATH: join(gh("file", ""), "gh") })).toBeUndefined();
  });
});
