import { expect, test } from "vitest";
import { isPerson, personFrom } from "./index.ts";

const ada = { sub: "1", email: "Ada@Example.com", email_verified: true };

test("a person is named by a verified address, in a form that no key's name has", () => {
  const person = personFrom({ ...ada, preferred_username: "ci", groups: ["ops", "dev", "ops"] });
  expect(person).toEqual({ name: "user:ada@example.com", groups: ["dev", "ops"] });
  expect([isPerson(person.name), isPerson("ada@example.com")]).toEqual([true, false]);
});

test.for([
  [{ ...ada, email_verified: false }, "verified"],
  [{ ...ada, email_verified: "false" }, "verified"],
  [{ ...ada, email_verified: undefined }, "verified"],
  [{ sub: "1", preferred_username: "ada@example.com" }, "no email claim"],
  [{ ...ada, email: "ada@example.com\u200B" }, "no email claim"],
  [{ ...ada, groups: [{ id: 1 }] }, "not a list of names"],
  [{ ...ada, _claim_names: { groups: "src1" } }, "left your groups out"],
])("%j names nobody", ([claims, cause]) => {
  expect(() => personFrom(claims)).toThrow(cause);
});

test("names that differ stay apart", () => {
  expect(personFrom({ ...ada, email: "\u212Aim@example.com" }).name).not.toBe("user:kim@example.com");
  expect(personFrom({ sub: "aB" }, { nameClaim: "sub" }).name).toBe("user:aB");
  expect(() => personFrom({ preferred_username: "ada" }, { nameClaim: "preferred_username" })).toThrow("choose");
});

test.for([
  ["realm_access.roles", { realm_access: { roles: ["ops"] } }],
  ["https://example.com/groups", { "https://example.com/groups": ["ops"] }],
  ["groups", { groups: "ops" }],
])("groups are found under %s", ([groupsClaim, claims]) => {
  expect(personFrom({ ...ada, ...claims }, { groupsClaim }).groups).toEqual(["ops"]);
});
