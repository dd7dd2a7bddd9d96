import { randomBytes } from "node:crypto";
import pg from "pg";

/** Gives the URL of a new, empty schema in the database at `url`. */
export async function createSchema(url: string): Promise<string> {
  const [client, schema] = [new pg.Client(url), `test_${randomBytes(6).toString("hex")}`];
  await client.connect();
  await client.query(`create schema ${schema}`).finally(() => client.end());
  return `${url}?options=-csearch_path%3D${schema}`;
}
