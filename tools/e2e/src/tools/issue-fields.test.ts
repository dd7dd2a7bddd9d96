import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({
  scenario: {
    version: 1,
    users: [{ login: "maintainer" }],
    organizations: [
      {
        login: "acme",
        owners: ["maintainer"],
        issueFields: [{ name: "Areas", type: "multi_select", options: ["Cart", "Tax", "Docs, guides"] }],
      },
    ],
    repositories: [{ name: "acme/app" }],
  },
});

test("a multi-select field is listed, and takes its options as reads show them", async () => {
  expect((await hub.call("list_issue_fields", APP)).items).toMatchObject([
    { data_type: "MULTI_SELECT", options: [{}, {}, {}] },
  ]);
  const set = async (method, value, args) => {
    await hub.write("issue_write", { ...APP, method, ...args, issue_fields: [{ field_name: "Areas", value }] });
    const [{ multi_select_options }] = (await hub.github("GET /repos/acme/app/issues/1")).issue_field_values;
    return multi_select_options.map(({ name }) => name);
  };
  expect(await set("create", "cart, Tax", { title: "Totals" })).toEqual(["Cart", "Tax"]);
  expect(await set("update", "Docs, guides", { issue_number: 1 })).toEqual(["Docs, guides"]);
});
