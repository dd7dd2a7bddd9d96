import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { secretsOf } from "./secrets.ts";

const VALUE = "/Jalr7Utn+FEMI/K7MDENG/bPxRfiCY";

test.each(
  "AWS_SECRET_ACCESS_KEY STRIPE_KEY api_key_2 PGPASSWORD MYSQL_PWD SMTP_PASS GH_PAT SECRET_KEY_BASE APP_KEY_BASE64".split(
    " ",
  ),
)("%s holds a secret", (name) => {
  expect(secretsOf({}, { [name]: `${VALUE}\n` })).toEqual([VALUE]);
});

test("so do a URL with a password, and a header", () => {
  const url = "postgres://app:a-long-password@db/app";
  expect(secretsOf({ header: { Authorization: "Bearer one", "X-Api-Key": "two" } }, { DATABASE_URL: url })).toEqual([
    url,
    "a-long-password",
    "one",
    "two",
  ]);
});

test.each([
  ["SSH_KEY", join(tmpdir(), "id_ed25519")],
  ["DEPLOY_KEY", "~/.ssh/id_ed25519"],
  ["TLS_KEY", "certs/server.pem"],
  ["GOOGLE_APPLICATION_CREDENTIALS", "/not/mounted/account.json"],
  ["SONAR_PROJECT_KEY", "acme_payments-service"],
  ["PWD", "/home/someone/project"],
  ["COMPASS", "north-by-north-west"],
  ["TOKEN_URL", "https://login.example/token"],
])("%s=%s is none", (name, value) => {
  expect(secretsOf({}, { [name]: value })).toEqual([]);
});
