import { setTimeout } from "node:timers/promises";
import { codeOf } from "@hubward/core/internal";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";

const BUSY_TIMEOUT_MS = 10_000;

/** SQLite's own wait for a lock blocks the thread, on which the transaction that holds the lock may be running. */
export async function whenFree<Result>(run: () => Result | Promise<Result>): Promise<Result> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return await run();
    } catch (error) {
      if (!String(codeOf(error)).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
      await setTimeout(1 + Math.random() * 4);
    }
  }
}

class WaitingDriver extends SqliteDriver {
  #waiting: DatabaseConnection | undefined;

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return (this.#waiting ??= {
      executeQuery: (query) => whenFree(() => connection.executeQuery(query)),
      streamQuery: (query) => connection.streamQuery(query),
    });
  }

  /** A transaction that takes the lock only at its first write may find that what it has read is out of date. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

export class WaitingDialect extends SqliteDialect {
  readonly #config: SqliteDialectConfig;

  constructor(config: SqliteDialectConfig) {
    super(config);
    this.#config = config;
  }

  override createDriver(): Driver {
    return new WaitingDriver(this.#config);
  }
}

/** There are only a few dozen statements, and preparing one costs more than running it. */
export function withStatementCache(database: SqliteDatabase): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(text) {
      // A pragma takes effect when it is prepared.
      if (text.startsWith("pragma")) return database.prepare(text);
      const statement = statements.get(text) ?? database.prepare(text);
      statements.set(text, statement);
      return statement;
    },
    close: () => database.close(),
  };
}
