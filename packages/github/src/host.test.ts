import { expect, test } from "vitest";
import { resolveHost } from "./host.ts";

test.each([undefined, "", " ", "github.com", "GitHub.com.", "https://api.github.com/", "www.github.com/acme/app\n"])(
  "%j is github.com",
  (value) => {
    expect(resolveHost(value)).toEqual({
      name: "github.com",
      web: "https://github.com",
      rest: "https://api.github.com",
      graphql: "https://api.github.com/graphql",
      uploads: "https://uploads.github.com",
    });
  },
);

test.each(["acme.ghe.com", "https://acme.ghe.com:8443/x", "api.acme.ghe.com"])("%s has data residency", (value) => {
  expect(resolveHost(value)).toEqual({
    name: "acme.ghe.com",
    web: "https://acme.ghe.com",
    rest: "https://api.acme.ghe.com",
    graphql: "https://api.acme.ghe.com/graphql",
    uploads: "https://uploads.acme.ghe.com",
  });
});

test.each([
  ["git.example.com", "https://git.example.com"],
  ["git.example.com:8443", "https://git.example.com:8443"],
  ["https://git.example.com/api/v3/", "https://git.example.com"],
  ["notgithub.com", "https://notgithub.com"],
  ["github.com.example.com", "https://github.com.example.com"],
  ["http://localhost:3000", "http://localhost:3000"],
  ["http://[::1]:3000", "http://[::1]:3000"],
])("%s is an Enterprise Server", (value, web) => {
  expect(resolveHost(value)).toEqual({
    name: new URL(web).host,
    web,
    rest: `${web}/api/v3`,
    graphql: `${web}/api/graphql`,
    uploads: `${web}/api/uploads`,
  });
});

test.each([
  ["http://git.example.com", /needs https/],
  ["http://localhost.example.com", /needs https/],
  ["ftp://git.example.com", /not a GitHub host/],
  ["git example", /not a GitHub host/],
  ["https://", /not a GitHub host/],
  ["https:/git.example.com", /not a GitHub host/],
  ["https//git.example.com", /not a GitHub host/],
  ["/api/v3", /not a GitHub host/],
  ["https://user:secret@git.example.com", /^The GitHub host must not contain a user name, password or token\.$/],
])("%s is refused", (value, message) => {
  expect(() => resolveHost(value)).toThrow(message);
});
