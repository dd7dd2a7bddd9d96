import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import { Audit, parseStored, Refusal, withdrawAllOf } from "@hubward/changes";
import { localUser } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { Transaction } from "@hubward/store/internal";

/** A key has one role, so the key that an agent holds can never review. One name may have a key of each. */
export type Role = "caller" | "reviewer";

export interface Key {
  name: string;
  role: Role;
  /** The variable, in the proxy's environment, that holds this caller's own downstream credential. */
  credential_variable?: string;
  created_at: string;
}

interface StoredKey extends Key {
  hash: string;
}

const NAME = /^[a-z\d][a-z\d._@-]{0,63}$/;
const SECRET = /^hubward_(?:caller|reviewer)_(.{1,64})_[\da-f]{48}$/;
/** "yes" once the store has had a reviewer, and "no" once its log is known to show none. */
const HAD_REVIEWER = "had-reviewer";

/** Callers and reviewers. A secret is random and long, so a plain hash of it is safe to store. */
export class Keys {
  readonly #store: Store;
  readonly #audit: Audit;

  constructor(store: Store, audit: Audit) {
    this.#store = store;
    this.#audit = audit;
  }

  /** Returns the secret, which cannot be had again. */
  async add({ name, role, credential_variable }: Omit<Key, "created_at">, by = operator()): Promise<string> {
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
    const secret = `hubward_${role}_${name}_${randomBytes(24).toString("hex")}`;
    const key: StoredKey = {
      name,
      role,
      credential_variable,
      created_at: new Date(this.#store.now()).toISOString(),
      hash: hash("sha256", secret),
    };
    await this.#store.transaction(async (transaction) => {
      if (role === "reviewer") await transaction.put(HAD_REVIEWER, "yes", Infinity);
      if (!(await transaction.swap(`key:${role}:${name}`, undefined, JSON.stringify(key), Infinity)))
        throw new Refusal("conflict", `${name} already has a ${role} key. Revoke it first.`);
      await this.#logChange(transaction, by, `Added the ${role} key of ${name}.`);
    });
    return secret;
  }

  async list(): Promise<Key[]> {
    const keys = (await this.#store.list("key")).map((stored) => withoutHash(parseStored<StoredKey>(stored)));
    return keys.toSorted((a, b) => a.name.localeCompare(b.name) || a.role.localeCompare(b.role));
  }

  /** Says whether there was such a key. What a caller had waiting ends with it. */
  revoke(name: string, role: Role, by = operator()): Promise<boolean> {
    return this.#store.transaction(async (transaction) => {
      if ((await transaction.take(`key:${role}:${name}`)) === undefined) return false;
      await this.#logChange(transaction, by, `Revoked the ${role} key of ${name}.`);
      if (role === "caller") await withdrawAllOf(name, "Its caller's key was revoked.", transaction, this.#store.now());
      return true;
    });
  }

  /** Whose key `secret` is, if it is one of this role. Ask on every request, so that revoking works at once. */
  async authenticate(secret: string, role: Role): Promise<Key | undefined> {
    const name = SECRET.exec(secret)?.[1];
    const stored = name && (await this.#store.get(`key:${role}:${name}`));
    if (!stored) return undefined;
    const key = parseStored<StoredKey>(stored);
    return timingSafeEqual(Buffer.from(key.hash), Buffer.from(hash("sha256", secret))) ? withoutHash(key) : undefined;
  }

  /** Who is deciding. Once a store has had a reviewer, only a reviewer's key will do; until then, whoever can open it. */
  async reviewer(secret: string | undefined): Promise<string> {
    if (secret) {
      const key = await this.authenticate(secret, "reviewer");
      if (key) return key.name;
      throw new Refusal("unauthenticated", "That is not a reviewer's key, or it has been revoked.");
    }
    if (!(await this.#hasHadReviewer())) return operator();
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

  async #logChange(transaction: Transaction, by: string, reason: string): Promise<void> {
    await new Audit(transaction, () => this.#store.now()).append({ type: "change", by, reason });
  }

  async #hasHadReviewer(): Promise<boolean> {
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

function withoutHash({ hash: _hash, ...key }: StoredKey): Key {
  return key;
}
