import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { kebab } from "./options/table.ts";
import { run } from "./program.ts";
import { SUBCOMMANDS } from "./subcommands.ts";

const OPTIONS = Object.values(SUBCOMMANDS).flatMap(({ options }) => Object.values(options).flatMap(Object.entries));

beforeEach(() => {
  for (const [, { variable }] of OPTIONS) if (variable) vi.stubEnv(variable, undefined);
  return () => void (vi.unstubAllEnvs(), vi.restoreAllMocks());
});

/** What the subcommand would be given. */
async function parse(line, env = {}) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  let seen;
  for (const [command, subcommand] of Object.entries(SUBCOMMANDS)) {
    const table = Object.assign({}, ...Object.values(subcommand.options));
    vi.spyOn(subcommand, "load").mockResolvedValue({
      async run({ operands, options, tool }) {
        const flags = tool.flags.map(({ name, value }) => [name, value]);
        seen = { command, operands, values: options(table), flags, help: tool.help };
      },
    });
  }
  await run(Array.isArray(line) ? line : line.split(" "), undefined);
  return seen;
}

describe("options", () => {
  test.each([
    ["stdio", {}],
    ["stdio --toolsets a,b --toolsets=c", { toolsets: ["a", "b", "c"] }],
    ["--toolsets call --read_only stdio", { toolsets: ["call"], readOnly: true }],
    ["--sandbox stdio", { sandbox: true }],
    ["stdio --sandbox=my=file.yaml", { sandbox: "my=file.yaml" }],
    ["stdio --read-only=false --no-output-schemas", { readOnly: false, noOutputSchemas: true }],
    ["stdio --repo-access-cache-ttl 1h0.5m", { repoAccessCacheTtl: 3_630_000 }],
    ["stdio --repo-access-cache-ttl 0s", { repoAccessCacheTtl: 0 }],
    ["stdio --confirm NONE --elicitation=off --rate-limit 0", { confirm: "none", elicitation: false, rateLimit: 0 }],
  ])("%s", async (line, values) => {
    const seen = await parse(line);
    expect([seen.command, seen.values]).toEqual(["stdio", values]);
  });

  test("a flag beats its variable, and an empty variable is unset", async () => {
    const env = { GITHUB_READ_ONLY: "1", GITHUB_TOOLSETS: "a, b,", GITHUB_TOOLS: "", GITHUB_PORT: "junk" };
    expect((await parse("http --port 1", env)).values).toEqual({ readOnly: true, toolsets: ["a", "b"], port: 1 });
    expect((await parse("stdio --read-only=false", env)).values.readOnly).toBe(false);
  });

  test.each([
    ["stdio --max-result-bytes 1023", '--max-result-bytes must be a whole number of at least 1024, not "1023".'],
    ["http --port 1e3", '--port must be a whole number from 0 to 65535, not "1e3".'],
    ["stdio --confirm=some", '--confirm must be one of all, risky, destructive, none, not "some".'],
    ["stdio --elicitation=maybe", '--elicitation must be on or off, not "maybe".'],
    ["stdio --repo-access-cache-ttl 300", "must be a duration such as 30s"],
    ["stdio --read-only=", "--read-only must be true or false."],
    ["stdio --toolsets --read-only", "--toolsets needs a value."],
    ["stdio --readonly", "Unknown option '--readonly' (Did you mean --read-only?)"],
    ["stdio --token=secret", /^Unknown option '--token'( \(.*\))?$/],
    ["http --allowed-hosts *.example.com", "without wildcards"],
    ["stdio --port 1", "Unknown option '--port'"],
    ["stdio --read-only false", 'Unexpected word "false".'],
    ["stdio --sandbox --gh-host example.com", "cannot be used with"],
    ["tools --url http://localhost --read-only", "cannot be used with"],
    ["tools --url localhost:1", "--url must be an http or https URL"],
    ["tools --header secret", /^--header must be of the form "Name: value"\.$/],
    ["stido", "Unknown command 'stido' (Did you mean stdio?)"],
    ["call --sandbox", "Missing required argument 'TOOL'"],
    ["call tool --title two words", 'Unexpected word "words".'],
  ])("%s is refused", async (line, message) => {
    await expect(parse(line)).rejects.toThrow(message);
  });

  test.each([
    [
      { GITHUB_READ_ONLY: '"true"', HUBWARD_CONFIRM: "‘Risky’" },
      { readOnly: true, confirm: "risky" },
    ],
    [{ GITHUB_EXCLUDE_TOOLS: '"a,b"', GITHUB_TOOLS: '""' }, { excludeTools: ["a", "b"] }],
    [{ GITHUB_TOOLSETS: "issues # and not repos" }, { toolsets: ["issues"] }],
    [
      { HUBWARD_ALLOWED_HOSTS: "https://MCP.example/mcp, b.example:8443" },
      { allowedHosts: ["mcp.example", "b.example"] },
    ],
    [{ HUBWARD_ALLOWED_HOSTS: "[::2]" }, { allowedHosts: ["[::2]"] }],
    [{ HUBWARD_READ_ONLY: "1", GITHUB_READ_ONLY: "1" }, { readOnly: true }],
  ])("%j is read as meant", async (env, values) => {
    expect((await parse("http", env)).values).toEqual(values);
  });

  test.each([
    ["HUBWARD_READ_ONLY", "1", "GITHUB_READ_ONLY"],
    ["GITHUB_READONLY", "1", "GITHUB_READ_ONLY"],
    ["GITHUB_MCP_READ_ONLY", "1", "GITHUB_READ_ONLY"],
    ["GITHUB_READ_ONYL", "1", "GITHUB_READ_ONLY"],
    ["GITHUB_LOCKDOWN", "1", "GITHUB_LOCKDOWN_MODE"],
    ["GITHUB_TOOLSET", "issues", "GITHUB_TOOLSETS"],
    ["GITHUB_EXCLUDED_TOOLS", "push_files", "GITHUB_EXCLUDE_TOOLS"],
    ["GITHUB_REPOS", "acme/*", "HUBWARD_REPOS"],
    ["HUBWARD_REPO", "acme/app", "HUBWARD_REPOS"],
    ["HUBWARD_SANBOX", "1", "HUBWARD_SANDBOX"],
    ["HUBWARD_PROXY_MODE", "guarded", "HUBWARD_MODE"],
  ])("%s=%s stops the start", async (name, value, meant) => {
    await expect(parse("proxy", { [name]: value })).rejects.toThrow(`"${name}". Did you mean ${meant}?`);
  });

  test("the variables of Actions and of other programs stop nothing", async () => {
    const actions = `ACTION ACTION_PATH ACTION_REPOSITORY ACTIONS ACTOR ACTOR_ID API_URL BASE_REF ENV EVENT_NAME EVENT_PATH
      GRAPHQL_URL HEAD_REF JOB OUTPUT PATH REF REF_NAME REF_PROTECTED REF_TYPE REPOSITORY REPOSITORY_ID REPOSITORY_OWNER
      REPOSITORY_OWNER_ID RETENTION_DAYS RUN_ATTEMPT RUN_ID RUN_NUMBER SERVER_URL SHA STEP_SUMMARY TRIGGERING_ACTOR
      WORKFLOW WORKFLOW_REF WORKFLOW_SHA WORKSPACE`;
    const others = "REPO REPOSITORIES READONLY_TOKEN READ_TOKEN MODE POLICY SANDBOX TOOL MCP_SERVER_NAME";
    const env = Object.fromEntries(`${actions} ${others}`.split(/\s+/).map((name) => [`GITHUB_${name}`, "acme/app"]));
    expect((await parse("proxy", { ...env, GITHUB_REPOS: "~/code", HUBWARD_PORT: "tcp://service" })).values).toEqual(
      {},
    );
  });

  test("a bad variable is named", async () => {
    await expect(parse("stdio", { GITHUB_READ_ONLY: "sure" })).rejects.toThrow(
      "GITHUB_READ_ONLY must be true or false",
    );
  });

  test("the reference has a row for every flag and variable", () => {
    const reference = readFileSync(new URL("../../../docs/reference/generated/options.md", import.meta.url), "utf8");
    const named = new Set(reference.match(/(?<=\| `)[\w-]+/g));
    const names = OPTIONS.flatMap(([name, { variable }]) => [`--${kebab(name)}`, variable ?? []].flat());
    expect(names.filter((name) => !named.has(name))).toEqual([]);
  });
});

describe("call divides its flags from the tool's", () => {
  test.each([
    ["call --sandbox tool --owner a --yes", { sandbox: true, yes: true }, [["owner", "a"]]],
    [
      "call tool --version 2 --port=3 --draft",
      {},
      [
        ["version", "2"],
        ["port", "3"],
        ["draft", undefined],
      ],
    ],
    ["call tool --body --dry-run", { dryRun: true }, [["body", undefined]]],
    [
      "call tool --body=--yes --n -1 --rule --- --x -h",
      {},
      [
        ["body", "--yes"],
        ["n", "-1"],
        ["rule", "---"],
        ["x", "-h"],
      ],
    ],
    ["call tool --confirm=none --confirm true", { confirm: "none" }, [["confirm", "true"]]],
    ["call tool --confirm", {}, [["confirm", undefined]]],
    [
      "call --features a tool -- --features b --help",
      { features: ["a"] },
      [
        ["features", "b"],
        ["help", undefined],
      ],
    ],
    ["call tool --url http://a", { url: "http://a" }, []],
    ["call --url http://a tool --url http://b", { url: "http://a" }, [["url", "http://b"]]],
    ["call tool --url http://b --stdio-server-cmd c", { stdioServerCmd: "c" }, [["url", "http://b"]]],
  ])("%s", async (line, values, flags) => {
    expect(await parse(line)).toEqual({ command: "call", operands: ["tool"], values, flags, help: false });
  });

  test.each(["call tool --help", "call -h tool", "call tool --owner a -h"])(
    "%s asks for the tool's help",
    async (line) => {
      expect((await parse(line)).help).toBe(true);
    },
  );
});
