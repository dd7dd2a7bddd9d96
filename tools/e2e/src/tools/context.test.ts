import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const members = Array.from({ length: 120 }, (_, index) => `member-${index}`);
const hub = await useHub({
  scenario: {
    version: 1,
    users: ["maintainer", "outsider", ...members].map((login) => ({ login })),
    organizations: [
      {
        login: "acme",
        owners: ["maintainer"],
        teams: [
          { name: "All", members },
          { name: "Owners", members: ["maintainer"] },
        ],
      },
    ],
  },
});

test("a large team is listed whole", async () => {
  const pages = await hub.pages("get_team_members", { org: "acme", team_slug: "all" });
  expect(pages.flatMap(({ items }) => items).toSorted()).toEqual(members.toSorted());
});

test("teams are those of the named user, and an empty list for one who has none", async () => {
  expect((await hub.call("get_teams", { user: "member-1" })).items).toEqual([
    { org: "acme", teams: [{ name: "All", slug: "all" }] },
  ]);
  expect((await hub.call("get_teams", { user: "outsider" })).items).toEqual([]);
  expect(await hub.fail("get_teams", { user: "nobody" })).toMatchObject({ code: "not_found" });
});

test("get_me says when nobody is signed in", async () => {
  const anonymous = await hub.connect({ as: null });
  expect(await anonymous.fail("get_me")).toMatchObject({ code: "unauthenticated" });
});
