import { type Key, operator, type Records, type Role } from "@hubward/proxy/records";
import { unknownAction } from "../actions.ts";
import { existingRecords, openRecords } from "../records/open.ts";
import { isAtTerminal, requireYes } from "../records/person.ts";
import { KEYS } from "../options/record-tables.ts";
import { table, toSecond } from "../records/text.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson, warn } from "../terminal.ts";

const USE: Record<Role, string> = {
  caller: "Its host sends it to the proxy as `Authorization: Bearer KEY`.",
  reviewer: "Deciding now needs a reviewer's key: in the dashboard, or in HUBWARD_REVIEWER_KEY.",
};

const ACTIONS = ["add", "list", "revoke"];

export async function run({ operands: [action = "list", name], options, lifetime }: Invocation): Promise<void> {
  const { store, role, credentialFrom, reviewerKey, json } = options(KEYS);
  if (!ACTIONS.includes(action)) throw unknownAction(action, ACTIONS);
  const { keys } = await (action === "add" ? openRecords : existingRecords)(store, lifetime);

  if (action === "list") {
    const listed = (await keys.list()).filter((key) => key.role === (role ?? key.role));
    return json ? printJson(listed) : print(list(listed));
  }
  if (name === undefined) throw new Error(`Say whose: hubward keys ${action} NAME.`);
  if (action === "revoke") {
    const revoked = await revoke(keys, name, role ? [role] : ["caller", "reviewer"], reviewerKey);
    if (revoked.includes("reviewer") && !(await keys.list()).some((key) => key.role === "reviewer"))
      warn("No reviewer is left, so no call can be decided until one is added in a terminal.");
    return json ? printJson({ name, revoked }) : print(`Revoked the ${revoked.join(" and the ")} key of ${name}.`);
  }
  const wanted = { name, role: role ?? "caller", credential_variable: credentialFrom };
  const change = `make ${name} a reviewer. From then on, deciding a call always needs a reviewer's key`;
  const key = await keys.add(wanted, role === "reviewer" ? await authorize(keys, reviewerKey, change) : operator());
  if (json) return printJson({ ...wanted, key });
  print(key);
  warn(`This key is shown only once. ${USE[wanted.role]}`);
}

async function revoke(keys: Records["keys"], name: string, roles: Role[], reviewerKey?: string): Promise<Role[]> {
  const held = (await keys.list()).flatMap((key) => (key.name === name && roles.includes(key.role) ? key.role : []));
  if (held.length === 0) throw new Error(`${name} has no ${roles.join(" or ")} key.`);
  const by = held.includes("reviewer")
    ? await authorize(keys, reviewerKey, `revoke the ${held.join(" and the ")} key of ${name}`)
    : operator();
  for (const role of held) await keys.revoke(name, role, by);
  return held;
}

/** Who is changing the reviewers. The first is no exception, or an agent could appoint itself. */
async function authorize(keys: Records["keys"], reviewerKey: string | undefined, change: string): Promise<string> {
  if (reviewerKey) return keys.reviewer(reviewerKey);
  if (!isAtTerminal())
    throw new Error("Adding or revoking a reviewer needs a reviewer's key, or a person at a terminal.");
  await requireYes(`You are about to ${change}.`);
  return operator();
}

function list(keys: Key[]): string {
  if (keys.length === 0) return "There are no keys. Make one with `hubward keys add NAME`.";
  return table(
    ["NAME", "ROLE", "ADDED", "CREDENTIAL FROM"],
    keys.map((key) => [key.name, key.role, toSecond(key.created_at), key.credential_variable]),
  );
}
