import { expect, test } from "vitest";
import { useSandbox } from "./client.ts";

const { as } = useSandbox();
const [maintainer, contributor, outsider] = [as("maintainer"), as("contributor"), as("outsider")];

test("profiles", async () => {
  expect(await maintainer.get("/users/acme")).toMatchObject({ type: "Organization", public_repos: 1 });
  expect((await maintainer.get("/orgs/acme")).name).toBe("Acme");
  expect(await maintainer.get("/user/orgs")).toMatchObject([{ login: "acme" }]);
  expect((await maintainer("GET /users/departed")).status).toBe(404);
});

test("teams are seen only from inside the organization", async () => {
  expect(await contributor.get("/user/teams")).toMatchObject([{ slug: "core", organization: { login: "acme" } }]);
  expect(await contributor.get("/orgs/acme/teams")).toHaveLength(2);
  expect(await contributor.get("/orgs/acme/teams/core/members")).toHaveLength(2);
  expect((await outsider("GET /orgs/acme/teams/core/members")).status).toBe(404);

  const query = `{
    user(login: "contributor") { organizations(first: 9) { nodes { teams(first: 9, userLogins: ["contributor"]) { nodes { slug } } } } }
    organization(login: "acme") { team(slug: "security") { members(first: 9) { nodes { login } } } } }`;
  const { user, organization } = (await maintainer.graphql(query)).data;
  expect(user.organizations.nodes[0].teams.nodes).toEqual([{ slug: "core" }]);
  expect(organization.team.members.nodes).toEqual([{ login: "maintainer" }]);
  expect((await outsider.graphql(query)).data.organization.team).toBeNull();
});

test("roles come from ownership, teams and collaboration", async () => {
  const roles = (await maintainer.get("~/collaborators")).map(({ login, role_name }) => `${login} ${role_name}`);
  expect(roles).toEqual(["maintainer admin", "contributor write"]);
  expect((await maintainer.get("~/collaborators/outsider/permission")).permission).toBe("read");
  expect((await maintainer.get("/repos/acme/internal/collaborators/outsider/permission")).permission).toBe("none");
  expect((await maintainer("GET ~/collaborators/contributor")).status).toBe(204);
  expect((await outsider("GET ~/collaborators")).status).toBe(403);
  expect((await contributor.get("/repos/acme/internal")).permissions).toMatchObject({ pull: true, push: false });
  expect(await maintainer.get("~/teams")).toMatchObject([{ slug: "core" }]);
});

test("only an administrator deletes a repository", async () => {
  expect((await contributor("DELETE ~")).status).toBe(403);
  expect((await maintainer("DELETE ~")).status).toBe(204);
  expect((await maintainer("GET ~")).status).toBe(404);
  expect((await outsider.get("/repos/outsider/app")).fork).toBe(false);
});
