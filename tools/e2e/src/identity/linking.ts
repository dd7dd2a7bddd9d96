import type { Scenario } from "@hubward/sandbox";

export const LINK_APP = { clientId: "gateway", clientSecret: "the-apps-client-secret" };
export const LINK_KEY = "a-key-for-tests-of-32-characters";

export const scenario: Scenario = {
  version: 1,
  users: [{ login: "maintainer" }, { login: "contributor" }, { login: "outsider" }],
  apps: [{ ...LINK_APP, tokenSeconds: 8 * 3600 }],
  repositories: [{ name: "maintainer/app", issues: [{ title: "It crashes" }] }],
};
