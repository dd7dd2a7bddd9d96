import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const MARKER = "[hubward:redacted]";
const TOKEN = `ghp_${"Zq7".repeat(12)}`;
const SECRET = "correct-horse-battery";
const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 })
  .privateKey.export({ type: "pkcs8", format: "pem" })
  .toString();
const KEY_LINES = KEY.split("\n").slice(1, -2);
const ENV = `NAME=app\nTOKEN=${TOKEN}\nPASSWORD=${SECRET}\n${KEY}PORT=80\n`;
const LOG = `${"x".repeat(8150)}${TOKEN}${"-".repeat(600)}\n${KEY}Error: refused ${TOKEN}\n`;
const REPO = { owner: "maintainer", repo: "app" };
const FILE = { ...REPO, path: ".env" };
const COMMIT = { ...REPO, branch: "main", message: "Change the settings" };
const ISSUE = { ...REPO, issue_number: 1 };

const hub = await useHub({
  confirm: "none",
  secrets: [SECRET],
  scenario: {
    version: 1,
    users: [{ login: "maintainer" }],
    repositories: [
      {
        name: "maintainer/app",
        commits: [
          { message: "Add CI", files: { ".github/workflows/ci.yml": "on: push\njobs: { test: {} }\n" } },
          { message: "Add settings", files: { ".env": ENV, "notes.md": `Reads show ${MARKER}.\n` } },
        ],
        issues: [{ title: `Revoke ${TOKEN}`, body: `It is ${TOKEN.replace("_", "_\u200B")}, I think.` }],
        runs: [
          {
            workflow: "ci.yml",
            jobs: [{ name: "test", conclusion: "failure", steps: [{ run: "npm test", log: [{ text: LOG }] }] }],
          },
        ],
      },
    ],
  },
});

/** Not even a piece of one. */
function expectNoCredential(value) {
  const pieces = [TOKEN.slice(4), SECRET, ...KEY_LINES].flatMap((text) => text.match(/.{8}/g) ?? []);
  const json = JSON.stringify(value);
  expect(pieces.filter((piece) => json.includes(piece))).toEqual([]);
}

async function stored(path) {
  const { content } = await hub.github(`GET /repos/maintainer/app/contents/${path}`);
  return Buffer.from(content, "base64").toString("latin1");
}

const push = (...files) => ["push_files", { ...COMMIT, files }];

test("a file loses its credentials and keeps its lines, whole, in pages, by range and as a resource", async () => {
  const shown = KEY_LINES.reduce(
    (text, line) => text.replace(line, MARKER),
    ENV.replace(TOKEN, MARKER).replace(SECRET, MARKER),
  );
  expect((await hub.call("get_file_contents", FILE)).content).toBe(shown);
  const pages = await (await hub.connect({ maxResultBytes: 600 })).pages("get_file_contents", FILE);
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.map(({ content }) => String(content)).join("")).toBe(shown);
  expect(await hub.call("get_file_contents", { ...FILE, start_line: 9, end_line: 10 })).toMatchObject({
    content: `${MARKER}\n${MARKER}\n`,
    total_lines: ENV.split("\n").length - 1,
  });
  const { contents } = await hub.sdk.readResource({ uri: "repo://maintainer/app/contents/.env" });
  expect(contents[0].text).toBe(shown);
});

test("a diff keeps its signs", async () => {
  const { files } = await hub.call("get_commit", { ...REPO, sha: "main", detail: "full_patch" });
  expectNoCredential(files);
  expect(files[0].patch).toContain(`KEY-----\n${`+${MARKER}\n`.repeat(KEY_LINES.length)}+-----END`);
});

test("prose, CSV, warnings and errors lose them too", async () => {
  const { body } = await hub.call("issue_read", { ...ISSUE, method: "get" });
  expect(body).toBe(`It is ${MARKER}, I think.`);
  const csv = await hub.connect({ features: ["csv_output"] });
  for (const result of [
    await csv.sdk.callTool({ name: "list_issues", arguments: REPO }),
    await hub.call("list_branches", { ...REPO, [TOKEN]: null }),
    await hub.fail(...push({ path: TOKEN, delete: true })),
  ]) {
    expect(JSON.stringify(result)).toContain(MARKER);
    expectNoCredential(result);
  }
});

test("a log is redacted before it is searched or cut", async () => {
  const { items } = await hub.call("diagnose_ci", { ...REPO, branch: "main" });
  const job = { ...REPO, job_id: items[0].job_id };
  const tail = await hub.call("get_job_logs", { ...job, return_content: true, tail_lines: 12 });
  const around = await hub.call("grep_job_log", { ...job, pattern: "refused|----", beforeContext: 9, afterContext: 2 });
  expectNoCredential([items, tail, around]);
  expect(tail.logs_content).toContain(`refused ${MARKER}`);
  expect((await hub.call("grep_job_log", { ...job, pattern: "ghp_Z" })).totalMatches).toBe(0);

  const plain = await hub.connect({ redact: false });
  const lineOf = async (agent) => (await agent.call("grep_job_log", { ...job, pattern: "refused" })).items[0].line;
  expect(await lineOf(hub)).toBe(await lineOf(plain));
});

test("a file that is not UTF-8 is redacted inside its base64, and cannot be written back", async () => {
  const file = { path: "app.properties", encoding: "base64" };
  const content = Buffer.from(`caf\xE9=${TOKEN}\n`, "latin1").toString("base64");
  await hub.github("PUT /repos/maintainer/app/contents/app.properties", { message: "Add", content });
  const read = await hub.call("get_file_contents", { ...REPO, path: file.path });
  expect(Buffer.from(read.content, "base64").toString("latin1")).toBe(`caf\xE9=${MARKER}\n`);
  expect(read.warnings).toEqual([expect.stringContaining("exact bytes")]);
  expect((await hub.fail(...push({ ...file, content: read.content }))).message).toContain(MARKER);
});

test("edits keep every credential, and their preview shows none", async () => {
  const edits = [
    { old_text: `TOKEN=${MARKER}`, new_text: `GH_TOKEN="${MARKER}"` },
    { old_text: "PORT=80", new_text: "PORT=81" },
  ];
  const [tool, args] = push({ path: ".env", edits });
  const { preview } = await hub.call(tool, { ...args, confirm: false });
  expectNoCredential(preview);
  expect(preview.change.diff).toContain(`-TOKEN=${MARKER}\n+GH_TOKEN="${MARKER}"\n`);
  await hub.write(tool, args);
  expect(await stored(".env")).toBe(ENV.replace(`TOKEN=${TOKEN}`, `GH_TOKEN="${TOKEN}"`).replace("PORT=80", "PORT=81"));

  await hub.write("issue_write", {
    ...ISSUE,
    method: "update",
    edits: [{ old_text: `${MARKER}, I think`, new_text: `${MARKER}, surely` }],
  });
  const { body } = await hub.github("GET /repos/maintainer/app/issues/1");
  expect(body).toBe(`It is ${TOKEN.replace("_", "_\u200B")}, surely.`);
});

test("the marker is never written in the place of a credential", async () => {
  const { content } = await hub.call("get_file_contents", FILE);
  const { title, body } = await hub.call("issue_read", { ...ISSUE, method: "get" });
  const moved = [
    { old_text: `TOKEN=${MARKER}\n`, new_text: "" },
    { old_text: "PORT=80", new_text: `PORT=80\nTOKEN=${MARKER}` },
  ];
  for (const call of [
    push({ path: ".env", content }),
    push({ path: ".env", delete: true }, { path: "renamed.env", content }),
    push({ path: ".env", edits: moved }),
    ["issue_write", { ...ISSUE, method: "update", body: `${String(body)} More.` }],
    ["issue_write", { ...ISSUE, method: "update", title: `${String(title)} now` }],
  ]) {
    expect(await hub.fail(...call)).toMatchObject({
      code: "invalid_arguments",
      hint: expect.stringContaining("`edits`"),
    });
  }
  expect(hub.mutations()).toEqual([]);
});

test("a text that really has the marker's letters can be edited, replaced and quoted", async () => {
  await hub.write(...push({ path: "notes.md", edits: [{ old_text: `show ${MARKER}`, new_text: `say ${MARKER}` }] }));
  expect(await stored("notes.md")).toBe(`Reads say ${MARKER}.\n`);
  await hub.write(...push({ path: "notes.md", content: `${MARKER}\n` }));
  expect(await stored("notes.md")).toBe(`${MARKER}\n`);
  expect((await hub.write("add_issue_comment", { ...ISSUE, body: `The log has ${MARKER}.` })).written).toBe(true);
});

test("without redaction a file is shown as it is", async () => {
  expect((await (await hub.connect({ redact: false })).call("get_file_contents", FILE)).content).toBe(ENV);
});
