import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { GraphQLDocument } from "@hubward/github/internal";
import { blobSha, MIB } from "./blob.ts";
import type { TreeEntry } from "./tree.ts";

/** What one query asks for. GitHub gives up on one that takes ten seconds. */
const MAX_BLOBS = 250;
const MAX_BYTES = 4 * MIB;

/** The bytes of a blob, or only that GitHub takes them for binary. */
export type BlobText = Buffer | "binary";

interface Blobs {
  repository: Record<string, { text?: string | null; isBinary?: boolean | null } | null> | null;
}

/**
 * Reads many blobs in a few requests, by SHA. GraphQL cuts a long text and converts one that is not UTF-8, so a blob is
 * left out unless what came has its SHA.
 */
export async function readBlobTexts(
  github: Reader,
  { owner, repo }: RepositoryName,
  entries: Pick<TreeEntry, "sha" | "size">[],
): Promise<Map<string, BlobText>> {
  const found = new Map<string, BlobText>();
  const reading = toBatches(entries).map(async (shas) => {
    const { repository } = await github.graphql(queryFor(shas), { owner, repo }, { partial: true });
    for (const [index, sha] of shas.entries()) {
      const { text, isBinary } = repository?.[`blob${index}`] ?? {};
      const bytes = Buffer.from(text ?? "");
      if (blobSha(bytes) === sha) found.set(sha, bytes);
      else if (isBinary) found.set(sha, "binary");
    }
  });
  await Promise.all(reading);
  return found;
}

function toBatches(entries: Pick<TreeEntry, "sha" | "size">[]): string[][] {
  const batches: { shas: string[]; bytes: number }[] = [];
  for (const [sha, size] of new Map(entries.map((entry) => [entry.sha, entry.size ?? 0]))) {
    const last = batches.at(-1);
    if (last && last.shas.length < MAX_BLOBS && last.bytes + size <= MAX_BYTES) {
      last.shas.push(sha);
      last.bytes += size;
    } else batches.push({ shas: [sha], bytes: size });
  }
  return batches.map(({ shas }) => shas);
}

/** GitHub has no field for a list of objects, so this query cannot stand in a `.graphql` file. */
function queryFor(shas: string[]): GraphQLDocument<"query", Blobs, RepositoryName> {
  const fields = shas.map((sha, index) => `blob${index}:object(oid:${JSON.stringify(sha)}){...on Blob{text isBinary}}`);
  const text = `query BlobTexts($owner:String!$repo:String!){repository(owner:$owner name:$repo){${fields.join("")}}}`;
  return { kind: "query", name: "BlobTexts", text };
}
