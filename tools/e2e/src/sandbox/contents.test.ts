import { expect, test } from "vitest";
import { useSandbox } from "./client.ts";
import { accept } from "./edits.ts";

const MEBIBYTE = 1024 * 1024;
const { as, sandbox } = useSandbox({
  version: 1,
  users: [{ login: "maintainer" }, { login: "outsider" }, { login: "contributor", scopes: ["repo"] }],
  organizations: [{ login: "acme", owners: ["maintainer", "contributor"] }],
  repositories: [
    {
      name: "acme/app",
      commits: [
        {
          message: "Start",
          files: {
            "a b/ü#.txt": "hello\n",
            "run.sh": { text: "true\n", executable: true },
            "fits.txt": { text: "x", repeat: MEBIBYTE },
            "large.txt": { text: "x", repeat: MEBIBYTE + 1 },
            inside: { symlink: "a b/ü#.txt" },
            outside: { symlink: "../elsewhere" },
            vendor: { submodule: "1".repeat(40) },
            ".gitmodules": '[submodule "lib"]\n\tpath = vendor\n\turl = https://example.com/lib.git\n',
          },
        },
        { message: "Branch", branch: "topic/one", files: { "run.sh": "false\n" } },
      ],
    },
    { name: "acme/old", archived: true, commits: [{ message: "Start" }] },
  ],
});
const maintainer = as("maintainer");
const HELLO = "~/contents/a%20b/%C3%BC%23.txt";

test("a file comes as base64 or raw, and its download address works", async () => {
  const file = await maintainer.get(HELLO);
  expect(file).toMatchObject({ type: "file", name: "ü#.txt", size: 6, content: "aGVsbG8K\n" });
  expect((await maintainer(`GET ${HELLO}`, undefined, accept("v3.raw"))).text).toBe("hello\n");
  expect((await maintainer(`GET ${file.download_url}`)).text).toBe("hello\n");
  expect((await maintainer(`GET ${sandbox().url}/raw/acme/app/refs/heads/topic/one/run.sh`)).text).toBe("false\n");
  expect((await maintainer(`GET ${HELLO}?ref=nowhere`)).json.message).toBe("No commit found for the ref nowhere");
});

test("past 1 MB only the raw form has the content", async () => {
  expect((await maintainer.get("~/contents/fits.txt")).encoding).toBe("base64");
  const { json } = await maintainer("GET ~/contents/large.txt", undefined, accept("object"));
  expect(json).toMatchObject({ size: MEBIBYTE + 1, content: "", encoding: "none" });
  expect((await maintainer("GET ~/contents/large.txt", undefined, accept("raw"))).text).toHaveLength(MEBIBYTE + 1);
});

test("directories, symlinks and submodules", async () => {
  const listing = await maintainer.get("~/contents/");
  expect(Object.fromEntries(listing.map(({ name, type }) => [name, type]))).toMatchObject({
    "a b": "dir",
    inside: "symlink",
    vendor: "file",
  });
  expect((await maintainer("GET ~/contents", undefined, accept("object+json"))).json).toMatchObject({
    type: "dir",
    entries: listing,
  });
  expect(await maintainer.get("~/contents/inside")).toMatchObject({ type: "file", content: "aGVsbG8K\n" });
  expect(await maintainer.get("~/contents/outside")).toMatchObject({ type: "symlink", target: "../elsewhere" });
  expect(await maintainer.get("~/contents/vendor")).toMatchObject({
    type: "submodule",
    submodule_git_url: "https://example.com/lib.git",
  });
});

test("a write needs the current SHA, and keeps the mode", async () => {
  const { sha } = await maintainer.get("~/contents/run.sh");
  const put = async (extra, path = "run.sh") =>
    (await maintainer(`PUT ~/contents/${path}`, { message: "Edit", content: btoa("exit\n"), ...extra })).status;
  expect([await put({}), await put({ sha: "0".repeat(40) }), await put({ sha, branch: "nowhere" })]).toEqual([
    422, 409, 404,
  ]);
  expect([await put({}, "a%20b"), await put({ content: "not base64!" }, "new"), await put({}, "new/file")]).toEqual([
    422, 422, 201,
  ]);
  expect([await put({ sha }), await put({ sha })]).toEqual([200, 409]);
  expect((await maintainer.get("~/git/trees/main")).tree.find(({ path }) => path === "run.sh").mode).toBe("100755");
});

test("deleting a folder's last file removes the folder", async () => {
  const { sha } = await maintainer.get(HELLO);
  expect((await maintainer(`DELETE ${HELLO}`, { message: "Remove", sha })).json.content).toBeNull();
  expect((await maintainer("GET ~/contents/a%20b")).status).toBe(404);
});

test("writes need push access, a live repository and, for workflows, their scope", async () => {
  const body = { message: "Add", content: "" };
  expect((await as("outsider")("PUT ~/contents/x", body)).status).toBe(404);
  expect((await maintainer("PUT /repos/acme/old/contents/x", body)).status).toBe(403);
  expect((await as("contributor")("PUT ~/contents/.github/workflows/ci.yml", body)).status).toBe(404);
  expect((await maintainer("PUT ~/contents/.github/workflows/ci.yml", body)).status).toBe(201);
  expect((await as("contributor")("PUT ~/contents/x", body)).status).toBe(201);
});
