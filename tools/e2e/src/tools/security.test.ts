import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({
  toolsets: ["code_quality", "code_security", "dependabot", "secret_protection", "security_advisories"],
});
const keysOf = ({ items }) => items.map(({ number, ghsa_id }) => number ?? ghsa_id.slice(5, 9));

describe("secret scanning", () => {
  const read = () =>
    Promise.all([
      hub.call("list_secret_scanning_alerts", APP),
      hub.call("get_secret_scanning_alert", { ...APP, alertNumber: 1 }),
    ]);

  test("asks GitHub to hide secrets, and leaves out a comment that quotes one", async () => {
    const results = await read();
    expect(hub.sandbox.journal.map(({ query }) => query.hide_secret)).toEqual(["true", "true"]);
    expect(results[1].resolution).toBe("used_in_tests");
    expect(JSON.stringify(results)).not.toContain("sandbox-secret");
  });

  test("shows no secret where GitHub sends it all the same", async () => {
    const alerts = await hub.github("GET /repos/acme/app/secret-scanning/alerts");
    expect(alerts[0].secret).toBe("sandbox-secret-for-publishing");
    const metadata = [{ key: "token", value: alerts[0].secret }];
    hub.sandbox.inject({ when: ({ path }) => path.endsWith("/alerts"), status: 200, body: alerts });
    hub.sandbox.inject({
      when: ({ path }) => path.endsWith("/alerts/1"),
      status: 200,
      body: { ...alerts[0], metadata },
    });
    const results = await read();
    expect(results[1].secret_type).toBe("registry_token");
    expect(JSON.stringify(results)).not.toContain("sandbox-secret");
  });
});

test.each([
  ["list_code_scanning_alerts", { ...APP, state: "closed" }, [3, 2]],
  ["list_code_scanning_alerts", { ...APP, state: "all", severity: "note" }, [2]],
  ["list_code_scanning_alerts", { ...APP, state: "all", tool_name: "Shell linter" }, [3]],
  ["list_code_scanning_alerts", { ...APP, ref: "refs/pull/17/merge" }, []],
  ["list_code_scanning_alerts", { ...APP, state: "all", perPage: 2, page: 2 }, [1]],
  ["list_dependabot_alerts", { ...APP, state: "dismissed" }, [1]],
  ["list_dependabot_alerts", { ...APP, state: "all", severity: "high" }, [2]],
  ["list_secret_scanning_alerts", { ...APP, state: "open" }, [2]],
  ["list_secret_scanning_alerts", { ...APP, resolution: "used_in_tests" }, [1]],
  ["list_secret_scanning_alerts", { ...APP, secret_type: "registry_token,other" }, [2]],
  ["list_global_security_advisories", { type: "malware" }, ["ffff"]],
  ["list_global_security_advisories", { isWithdrawn: true }, ["8888"]],
  ["list_global_security_advisories", { isWithdrawn: false, cwes: [] }, ["8888", "5555", "2222"]],
  ["list_global_security_advisories", { cwes: ["CWE-1333", 1321] }, ["5555", "2222"]],
  ["list_global_security_advisories", { cveId: "CVE-0000-0001" }, ["2222"]],
  ["list_global_security_advisories", { ghsaId: "ghsa-8888-9999-CCCC" }, ["8888"]],
  ["list_global_security_advisories", { affects: "@example/money@1.9.0,@example/merge@2.4.1" }, ["5555"]],
  ["list_global_security_advisories", { published: "2025-01-01..2025-12-31" }, []],
  ["list_repository_security_advisories", { ...APP, direction: "asc" }, ["jjjj", "qqqq"]],
  ["list_org_repository_security_advisories", { org: "acme", state: "draft" }, ["wwww"]],
])("%s with %j", async (tool, args, expected) => {
  expect(keysOf(await hub.call(tool, args))).toEqual(expected);
});

test.each([
  ["list_code_scanning_alerts", { ...APP, state: "all" }, [3, 2, 1]],
  ["list_dependabot_alerts", { ...APP, state: "all" }, [2, 1]],
  ["list_secret_scanning_alerts", APP, [2, 1]],
  ["list_global_security_advisories", {}, ["8888", "5555", "2222"]],
  ["list_repository_security_advisories", APP, ["qqqq", "jjjj"]],
  ["list_org_repository_security_advisories", { org: "acme" }, ["wwww", "qqqq", "jjjj"]],
])("next leads through all of %s", async (tool, args, expected) => {
  const pages = await hub.pages(tool, { ...args, perPage: 1 });
  expect(pages.map(keysOf)).toEqual(expected.map((key) => [key]));
});

test.each([
  {
    list: "list_code_scanning_alerts",
    get: "get_code_scanning_alert",
    args: APP,
    which: { alertNumber: 1 },
    text: "hasOwn",
  },
  {
    list: "list_dependabot_alerts",
    get: "get_dependabot_alert",
    args: APP,
    which: { alertNumber: 2 },
    text: "__proto__",
  },
  {
    list: "list_global_security_advisories",
    get: "get_global_security_advisory",
    args: {},
    which: { ghsaId: "GHSA-2222-3333-4444" },
    text: "__proto__",
  },
])("$list leaves long texts to $get", async ({ list, get, args, which, text }) => {
  expect(JSON.stringify(await hub.call(list, args))).not.toContain(text);
  expect(JSON.stringify(await hub.call(get, { ...args, ...which }))).toContain(text);
});

test("alerts are closed to outsiders, and unpublished advisories to all but their reporter and administrators", async () => {
  const [outsider, contributor] = [await hub.connect({ as: "outsider" }), await hub.connect({ as: "contributor" })];
  expect(await outsider.fail("list_dependabot_alerts", APP)).toMatchObject({ code: "forbidden" });
  expect(await contributor.fail("list_secret_scanning_alerts", APP)).toMatchObject({ code: "not_found" });
  expect(keysOf(await contributor.call("list_repository_security_advisories", APP))).toEqual(["jjjj"]);
  expect(keysOf(await outsider.call("list_repository_security_advisories", APP))).toEqual(["qqqq", "jjjj"]);
});
