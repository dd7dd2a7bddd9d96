import { canReview, type ListedKey, operator, type Records, type Role, ROLES } from "@hubward/proxy/records";
import { unknownAction } from "../actions.ts";
import { existingRecords, openRecords } from "../records/open.ts";
import { isAtTerminal, requireYes } from "../records/person.ts";
import { KEYS } from "../options/record-tables.ts";
import { kebab, type Values } from "../options/table.ts";
import { table, toSecond } from "../records/text.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson, warn } from "../terminal.ts";

type Keys = Records["keys"];
type Options = Values<typeof KEYS>;

const USE: Record<Role, string> = {
  caller: "Its host sends it to the proxy as `Authorization: Bearer KEY`.",
  reviewer: "Deciding now needs a reviewer's key: in the dashboard, or in HUBWARD_REVIEWER_KEY.",
  operator: "It opens the gateway's dashboard.",
};

const ACTIONS = ["add", "list", "rotate", "revoke", "links", "unlink"];
/** A limit that was passed over in silence would leave a key wider than its maker believes. */
const ONLY_FOR: [keyof Options, string[]][] = [
  ["credentialFrom", ["add"]],
  ["groups", ["add"]],
  ["servers", ["add"]],
  ["expires", ["add", "rotate"]],
  ["overlap", ["rotate"]],
];
const OVERLAP_MS = 24 * 60 * 60_000;

export async function run({ operands: [action = "list", name], options, lifetime }: Invocation): Promise<void> {
  const values = options(KEYS);
  if (!ACTIONS.includes(action)) throw unknownAction(action, ACTIONS);
  for (const [option, actions] of ONLY_FOR) {
    if (values[option] !== undefined && !actions.includes(action))
      throw new Error(`--${kebab(option)} is only for ${actions.join(" and ")}.`);
  }
  if (values.expires === 0) throw new Error("--expires must be longer than 0. Without it, a new key never expires.");
  const { keys, links } = await (action === "add" ? openRecords : existingRecords)(values.store, lifetime);

  if (action === "list") return list(keys, values);
  if (action === "links") return listLinks(links, values);
  if (name === undefined) throw new Error(`Say whose: hubward keys ${action} NAME.`);
  if (action === "unlink") return unlink(links, name, values);
  return (action === "add" ? add : action === "rotate" ? rotate : revoke)(keys, name, values);
}

async function add(keys: Keys, name: string, values: Options): Promise<void> {
  const { role = "caller", credentialFrom, groups, servers } = values;
  const wanted = { name, role, credential_variable: credentialFrom, groups, servers, expires_at: expiryOf(values) };
  const change = `make ${name} ${role === "operator" ? "an operator" : "a reviewer"}. From then on, deciding a call always needs a reviewer's key`;
  const key = await keys.add(wanted, await authorize(keys, [role], values, change));
  if (values.json) return printJson({ ...wanted, key });
  print(key);
  warn(`This key is shown only once. ${USE[role]}`);
}

async function rotate(keys: Keys, name: string, values: Options): Promise<void> {
  const [role = "caller", ...others] = await findRoles(keys, name, values);
  if (others.length > 0) throw new Error(`${name} has several keys. Say which with --role.`);
  const by = await authorize(keys, [role], values, `rotate the ${role} key of ${name}`);
  const key = await keys.rotate(
    name,
    role,
    { overlapMs: values.overlap ?? OVERLAP_MS, expires_at: expiryOf(values) },
    by,
  );
  const rotated = (await keys.list()).find((one) => one.name === name && one.role === role);
  if (values.json) return printJson({ ...rotated, key });
  print(key);
  const until = rotated?.overlap_until;
  warn(`This key is shown only once. The old one ${until ? `works until ${toSecond(until)}` : "no longer works"}.`);
}

async function revoke(keys: Keys, name: string, values: Options): Promise<void> {
  const revoked = await findRoles(keys, name, values);
  const what = `the ${revoked.join(" and the ")} key of ${name}`;
  const by = await authorize(keys, revoked, values, `revoke ${what}`);
  for (const role of revoked) await keys.revoke(name, role, by);
  if (revoked.some(canReview) && !(await keys.list()).some((key) => canReview(key.role) && !key.expired))
    warn("No reviewer is left, so no call can be decided with a key until one is added in a terminal.");
  return values.json ? printJson({ name, revoked }) : print(`Revoked ${what}.`);
}

async function list(keys: Keys, { role, json }: Options): Promise<void> {
  const listed = (await keys.list()).filter((key) => key.role === (role ?? key.role));
  if (json) return printJson(listed);
  if (listed.length === 0) return print("There are no keys. Make one with `hubward keys add NAME`.");
  print(
    table(["NAME", "ROLE", "ADDED", "EXPIRES", "LAST USED", "GROUPS", "SERVERS", "CREDENTIAL FROM"], listed.map(rowOf)),
  );
}

function rowOf(key: ListedKey): (string | undefined)[] {
  const { created_at, expires_at, last_used_at } = key;
  return [
    key.name,
    key.role,
    toSecond(created_at),
    key.expired ? "expired" : expires_at ? toSecond(expires_at) : "never",
    last_used_at && toSecond(last_used_at),
    key.groups?.join(", "),
    key.servers?.join(", "),
    key.credential_variable,
  ];
}

async function listLinks(links: Records["links"], { json }: Options): Promise<void> {
  const listed = await links.list();
  if (json) return printJson(listed);
  if (listed.length === 0) return print("Nobody has linked a GitHub account.");
  print(
    table(
      ["NAME", "GITHUB ACCOUNT", "LINKED"],
      listed.map(({ name, login, linked_at }) => [name, login, toSecond(linked_at)]),
    ),
  );
}

async function unlink(links: Records["links"], name: string, { json }: Options): Promise<void> {
  if (!(await links.retire(name, operator())))
    throw new Error(`${name} has linked no GitHub account. \`hubward keys links\` names those who have.`);
  return json
    ? printJson({ name, unlinked: true })
    : print(`Unlinked ${name}. A running gateway now revokes their tokens at GitHub.`);
}

async function findRoles(keys: Keys, name: string, { role }: Options): Promise<Role[]> {
  const roles = role ? [role] : ROLES;
  const held = (await keys.list()).flatMap((key) => (key.name === name && roles.includes(key.role) ? key.role : []));
  if (held.length === 0) throw new Error(`${name} has no ${role ? `${role} ` : ""}key.`);
  return held;
}

/** Who is changing keys of these roles. The first reviewer is no exception, or an agent could appoint itself. */
async function authorize(keys: Keys, roles: Role[], { reviewerKey }: Options, change: string): Promise<string> {
  if (!roles.some(canReview)) return operator();
  if (reviewerKey) return keys.reviewer(reviewerKey);
  if (!isAtTerminal())
    throw new Error("Changing a reviewer's or an operator's key needs a reviewer's key, or a person at a terminal.");
  await requireYes(`You are about to ${change}.`);
  return operator();
}

function expiryOf({ expires }: Options): string | undefined {
  return expires === undefined ? undefined : new Date(Date.now() + expires).toISOString();
}
