import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import { Audit, discardVotesOf, parseStored, Refusal, withdrawAllOf } from "@hubward/changes";
import { localUser } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { Transaction } from "@hubward/store/internal";

/** A key has one role, so the key that an agent holds can never review. One name may have a key of each. */
export const ROLES = ["caller", "reviewer", "operator"] as const;

export type Role = (typeof ROLES)[number];

/** An operator is a reviewer too. */
export function canReview(role: Role): boolean {
  return role !== "caller";
}

export interface NewKey {
  name: string;
  role: Role;
  /** The variable, in the proxy's environment, that holds this caller's own downstream credential. */
  credential_variable?: string;
  /** What a policy's rules take its holder to be a member of. */
  groups?: string[];
  /** The only servers that this caller may reach. */
  servers?: string[];
  expires_at?: string;
}

export interface Key extends NewKey {
  created_at: string;
  rotated_at?: string;
}

export interface ListedKey extends Key {
  expired: boolean;
  last_used_at?: string;
  /** When the last of the secrets that it had before stops working. */
  overlap_until?: string;
}

export interface Rotation {
  /** How long the secret that is replaced goes on working. */
  overlapMs: number;
  /** By default the new secret lasts as long as the old one was meant to. */
  expires_at?: string;
}

/** Tells one secret from all others, and gives no way back to it. */
export interface KeyPrint extends Pick<Key, "name" | "role"> {
  hash: string;
}

interface StoredKey extends Key {
  hash: string;
  replaced?: { hash: string; expires_at: string }[];
}

const NAME = /^[a-z\d][a-z\d._@-]{0,63}$/;
const SECRET = /^hubward_(caller|reviewer|operator)_([\w.@-]{1,64})_[\da-f]{48}$/;
/** "yes" once the store has had a reviewer, and "no" once its log is known to show none. */
const HAD_REVIEWER = "had-reviewer";
/** A process stores a key's last use no more often than this. */
const LAST_USE_MS = 60_000;

/** Callers, reviewers and operators. A secret is random and long, so a plain hash of it is safe to store. */
export class Keys {
  readonly #store: Store;
  readonly #audit: Audit;
  /** When this process last stored each key's use. */
  readonly #noted = new Map<string, number>();

  constructor(store: Store, audit: Audit) {
    this.#store = store;
    this.#audit = audit;
  }

  /** Returns the secret, which cannot be had again. */
  async add(wanted: NewKey, by = operator()): Promise<string> {
    const { name, role } = wanted;
    requireValid(wanted);
    const secret = newSecret(wanted);
    const key: StoredKey = { ...wanted, created_at: timeOf(this.#store.now()), hash: hash("sha256", secret) };
    await this.#store.transaction(async (transaction) => {
      if (canReview(role)) await transaction.put(HAD_REVIEWER, "yes", Infinity);
      if (!(await transaction.swap(`key:${role}:${name}`, undefined, JSON.stringify(key), Infinity)))
        throw new Refusal("conflict", `${name} already has a ${role} key. Rotate it, or revoke it first.`);
      await this.#logChange(transaction, by, `Added the ${role} key of ${name}${termsOf(key)}.`);
    });
    return secret;
  }

  /** Gives the key a new secret, and returns it. What its holder has waiting stays. Without overlap it is taken to have leaked. */
  async rotate(name: string, role: Role, { overlapMs, expires_at }: Rotation, by = operator()): Promise<string> {
    const secret = newSecret({ name, role });
    await this.#store.transaction(async (transaction) => {
      const stored = await transaction.get(`key:${role}:${name}`);
      if (stored === undefined) throw new Refusal("not_found", `${name} has no ${role} key.`);
      const old = parseStored<StoredKey>(stored);
      const now = this.#store.now();
      const lifetimeMs = endOf(old) - Date.parse(old.rotated_at ?? old.created_at);
      const key: StoredKey = {
        ...old,
        hash: hash("sha256", secret),
        rotated_at: timeOf(now),
        expires_at: expires_at ?? (old.expires_at && timeOf(now + lifetimeMs)),
        replaced: liveSecrets(old, now).map((one) => ({
          hash: one.hash,
          expires_at: timeOf(Math.min(endOf(one), now + overlapMs)),
        })),
      };
      await transaction.put(`key:${role}:${name}`, JSON.stringify(key), Infinity);
      await this.#logChange(transaction, by, `Rotated the ${role} key of ${name}${termsOf(key)}.`);
      if (overlapMs === 0 && canReview(role)) await discardVotesOf(name, transaction, now);
    });
    return secret;
  }

  /** Those that have expired are listed until they are revoked, and can be rotated. */
  async list(): Promise<ListedKey[]> {
    const [keys, uses] = await Promise.all([this.#store.list("key"), this.#store.list("key-use")]);
    const used = new Map(uses.map((use) => parseStored<[id: string, at: string]>(use)));
    const now = this.#store.now();
    return keys
      .map((stored) => parseStored<StoredKey>(stored))
      .map((key) => ({
        ...withoutSecrets(key),
        expired: liveSecrets(key, now).length === 0,
        last_used_at: used.get(`${key.role}:${key.name}`),
        overlap_until: key.replaced?.find((one) => endOf(one) > now)?.expires_at,
      }))
      .toSorted((a, b) => a.name.localeCompare(b.name) || a.role.localeCompare(b.role));
  }

  /** Says whether there was such a key. What a caller had waiting ends with it, as do a reviewer's unused approvals. */
  revoke(name: string, role: Role, by = operator()): Promise<boolean> {
    return this.#store.transaction(async (transaction) => {
      if ((await transaction.take(`key:${role}:${name}`)) === undefined) return false;
      await transaction.take(`key-use:${role}:${name}`);
      await this.#logChange(transaction, by, `Revoked the ${role} key of ${name}.`);
      if (canReview(role)) await discardVotesOf(name, transaction, this.#store.now());
      else await withdrawAllOf(name, "Its caller's key was revoked.", transaction, this.#store.now());
      return true;
    });
  }

  /** Whose key `secret` is, if it is one of this role. Ask on every request, so that revoking works at once. */
  async authenticate(secret: string, role: Role): Promise<Key | undefined> {
    const print = printOf(secret);
    return print?.role === role ? this.findByPrint(print) : undefined;
  }

  /** The same for a secret that was shown earlier, and not kept. */
  async findByPrint({ name, role, hash: shown }: KeyPrint): Promise<Key | undefined> {
    const stored = await this.#store.get(`key:${role}:${name}`);
    if (!stored) return undefined;
    const key = parseStored<StoredKey>(stored);
    const given = Buffer.from(shown);
    if (!liveSecrets(key, this.#store.now()).some((one) => timingSafeEqual(Buffer.from(one.hash), given)))
      return undefined;
    await this.#noteUse(key);
    return withoutSecrets(key);
  }

  /** Who is deciding. Once a store has had a reviewer, only a reviewer's key will do; until then, whoever can open it. */
  async reviewer(secret: string | undefined): Promise<string> {
    if (secret) {
      const key = (await this.authenticate(secret, "reviewer")) ?? (await this.authenticate(secret, "operator"));
      if (key) return key.name;
      throw new Refusal("unauthenticated", "That is not a reviewer's key, or it has expired or been revoked.");
    }
    if (!(await this.hasHadReviewer())) return operator();
    throw new Refusal(
      "unauthenticated",
      "This store has had a reviewer, so deciding needs a reviewer's key. `hubward keys add NAME --role reviewer` makes one.",
    );
  }

  /** Who is approving. An agent's shell can open the store too, so without a key it takes a terminal. */
  async approver(secret: string | undefined, { atTerminal }: { atTerminal: boolean }): Promise<string> {
    const name = await this.reviewer(secret);
    if (secret || atTerminal) return name;
    throw new Refusal(
      "unauthenticated",
      "Approving needs a reviewer's key, or a person who runs `hubward approvals approve` or `hubward dashboard` in a terminal.",
    );
  }

  /** Kept apart from the key, so that it cannot bring a revoked one back. Its loss is no reason to refuse a request. */
  async #noteUse({ name, role, created_at }: Key): Promise<void> {
    const [id, now] = [`${role}:${name}`, this.#store.now()];
    if (now - (this.#noted.get(id + created_at) ?? -Infinity) < LAST_USE_MS) return;
    this.#noted.set(id + created_at, now);
    await this.#store.put(`key-use:${id}`, JSON.stringify([id, timeOf(now)]), Infinity).catch(() => {});
  }

  async #logChange(transaction: Transaction, by: string, reason: string): Promise<void> {
    await new Audit(transaction, () => this.#store.now()).append({ type: "change", by, reason });
  }

  /** Once it has been asked, the answer no longer rests on the log. */
  async hasHadReviewer(): Promise<boolean> {
    if ((await this.#store.get(HAD_REVIEWER)) === undefined)
      await this.#store.swap(HAD_REVIEWER, undefined, (await this.#findReviewerEver()) ? "yes" : "no", Infinity);
    return (await this.#store.get(HAD_REVIEWER)) !== "no";
  }

  /** A store of version 1 kept no trace of a revoked reviewer but in its log. */
  async #findReviewerEver(): Promise<boolean> {
    if ((await this.list()).some(({ role }) => role === "reviewer")) return true;
    for await (const { event } of this.#audit.events())
      if (event.type === "change" && /^(?:Added|Revoked) the reviewer key of /.test(event.reason)) return true;
    return false;
  }
}

/** The person at this machine. No key's name has a colon, so none can pass for them. */
export function operator(): string {
  return `operator:${localUser()}`;
}

export function printOf(secret: string): KeyPrint | undefined {
  const [, named, name] = SECRET.exec(secret) ?? [];
  const role = ROLES.find((one) => one === named);
  return role && name ? { name, role, hash: hash("sha256", secret) } : undefined;
}

function requireValid({ name, role, credential_variable, servers }: NewKey): void {
  if (!NAME.test(name)) {
    throw new Refusal(
      "invalid",
      "A name has up to 64 lower-case letters, digits and . _ @ -, and starts with a letter or digit.",
    );
  }
  // The value is not repeated, since it may be the credential itself.
  if (credential_variable !== undefined && (role !== "caller" || !/^[A-Z_][A-Z\d_]*$/.test(credential_variable))) {
    throw new Refusal(
      "invalid",
      "Only a caller has a credential, given by the name of a variable in capitals, such as TRIAGE_TOKEN.",
    );
  }
  if (servers !== undefined && (role !== "caller" || servers.length === 0))
    throw new Refusal("invalid", "Only a caller has a scope of servers, and it names at least one.");
}

function newSecret({ name, role }: NewKey): string {
  return `hubward_${role}_${name}_${randomBytes(24).toString("hex")}`;
}

/** Newest first. */
function liveSecrets(key: StoredKey, now: number): Pick<StoredKey, "hash" | "expires_at">[] {
  return [key, ...(key.replaced ?? [])].filter((one) => endOf(one) > now);
}

function endOf({ expires_at }: Pick<Key, "expires_at">): number {
  return expires_at === undefined ? Infinity : Date.parse(expires_at);
}

function timeOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

/** What the key allows, for the log. */
function termsOf({ groups, servers, expires_at }: Key): string {
  const terms = [
    groups && `in ${groups.join(" and ")}`,
    servers && `for ${servers.join(" and ")}`,
    expires_at && `until ${expires_at}`,
  ];
  return terms.map((term) => (term ? `, ${term}` : "")).join("");
}

function withoutSecrets({ hash: _hash, replaced: _replaced, ...key }: StoredKey): Key {
  return key;
}
