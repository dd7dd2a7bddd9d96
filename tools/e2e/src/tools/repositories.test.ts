import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();

describe("create_repository", () => {
  test("is private unless told otherwise, and the preview says which and whose", async () => {
    const summary = async (args) => (await hub.call("create_repository", { ...args, confirm: false })).preview.summary;
    expect(await summary({ name: "a" })).toBe("Create the private repository maintainer/a");
    expect(await summary({ name: "a", organization: "acme", private: false })).toBe(
      "Create the public repository acme/a",
    );
  });

  test("reports the name that GitHub gave it", async () => {
    expect(
      await hub.write("create_repository", { name: "my notes", organization: "acme", autoInit: true }),
    ).toMatchObject({
      full_name: "acme/my-notes",
      warnings: [expect.stringContaining("my-notes")],
    });
    expect(await hub.github("GET /repos/acme/my-notes/contents/README.md")).toMatchObject({ type: "file" });
  });

  test("asks nobody about a name that is taken", async () => {
    expect((await hub.fail("create_repository", { name: "App", organization: "acme" })).code).toBe("conflict");
  });

  test("can take a name that a renamed repository has left", async () => {
    expect((await hub.write("create_repository", { name: "cart", organization: "acme" })).full_name).toBe("acme/cart");
  });
});

test("fork_repository names the fork, also when it is there already", async () => {
  const fork = { full_name: "maintainer/app" };
  expect(await hub.write("fork_repository", APP)).toMatchObject({ ...fork, written: true });
  expect(await hub.write("fork_repository", APP)).toMatchObject({ ...fork, written: false, reason: "unchanged" });
  expect(hub.mutations()).toHaveLength(1);
});

describe("delete_repository", () => {
  const typing = (confirmation, meanwhile) =>
    hub.connect({
      confirm: "none",
      user: async () => (await meanwhile?.(), { action: "accept", content: { confirmation } }),
    });

  test("needs a person to type the name, whatever the operator allows", async () => {
    for (const agent of [await hub.connect({ confirm: "none" }), await typing("app")])
      expect((await agent.fail("delete_repository", { ...APP, confirm: true })).code).toBe("confirmation_required");
    expect(hub.mutations()).toEqual([]);
    await (await typing("acme/app")).call("delete_repository", APP);
    await expect(hub.github("GET /repos/acme/app")).rejects.toThrow("404");
  });

  test("spares another repository that has taken the name meanwhile", async () => {
    const agent = await typing("acme/app", async () => {
      await hub.github("DELETE /repos/acme/app");
      await hub.github("POST /orgs/acme/repos", { name: "app" });
    });
    expect((await agent.fail("delete_repository", APP)).code).toBe("stale");
    expect(hub.mutations()).toEqual([]);
  });

  test("does not follow a former name", async () => {
    const agent = await typing("acme/app");
    expect((await agent.fail("delete_repository", { ...APP, repo: "cart" })).message).toContain("now called acme/app");
  });
});

describe("stars", () => {
  const names = async (args) => (await hub.call("list_starred_repositories", args)).items.map((item) => item.full_name);

  test("are added and removed once", async () => {
    for (const [tool, starred] of [
      ["star_repository", ["acme/app"]],
      ["unstar_repository", []],
    ]) {
      expect((await hub.write(tool, APP)).written).toBe(true);
      expect((await hub.write(tool, APP)).reason).toBe("unchanged");
      expect(await names()).toEqual(starred);
    }
  });

  test("are listed for another user, in either order", async () => {
    for (const name of ["acme/app", "outsider/app"])
      await hub.github(`PUT /user/starred/${name}`, undefined, "outsider");
    expect(await names({ username: "outsider" })).toEqual(["outsider/app", "acme/app"]);
    expect(await names({ username: "outsider", direction: "asc" })).toEqual(["acme/app", "outsider/app"]);
  });

  test("cannot be taken from a repository that is not there", async () => {
    expect((await hub.fail("unstar_repository", { ...APP, repo: "nope", confirm: true })).code).toBe("not_found");
  });
});
