import { createHash } from "node:crypto";
import type { User } from "../../world/accounts.ts";
import { invalid } from "../../world/refusal.ts";
import { attached, type Session, type World } from "../../world/world.ts";

export interface Gist {
  id: string;
  owner: User;
  description: string | null;
  isPublic: boolean;
  /** Content by name. */
  files: Map<string, string>;
  createdAt: Date;
  updatedAt: Date;
}

export const gistsOf = attached<World, Map<string, Gist>>(() => new Map());
/** A deleted gist's id is not used again. */
const tallyOf = attached<World, { made: number }>(() => ({ made: 0 }));

export function createGist(
  { world, viewer }: Session,
  wanted: { id?: string; description?: string; isPublic?: boolean; files: Map<string, string> },
): Gist {
  const {
    id = createHash("md5")
      .update(`gist ${tallyOf(world).made}`)
      .digest("hex"),
    description = null,
    isPublic = false,
    files,
  } = wanted;
  checkFiles(files);
  const now = world.clock.now();
  const gist = { id, owner: viewer, description, isPublic, files, createdAt: now, updatedAt: now };
  gistsOf(world).set(id, gist);
  tallyOf(world).made += 1;
  return gist;
}

export interface GistEdit {
  description?: string;
  files?: Record<string, { content?: string; filename?: string | null } | null>;
}

/** Files that are not named stay. One that is null, or whose content is empty, goes. */
export function editGist({ world }: Session, gist: Gist, { description, files: changes = {} }: GistEdit): void {
  const files = new Map(gist.files);
  for (const [name, change] of Object.entries(changes)) {
    const content = change && (change.content ?? files.get(name));
    files.delete(name);
    if (content) files.set(change.filename ?? name, content);
  }
  checkFiles(files);
  gist.files = files;
  gist.description = description ?? gist.description;
  gist.updatedAt = world.clock.now();
}

function checkFiles(files: Map<string, string>): void {
  if (files.size === 0 || [...files].some(([name, content]) => name.includes("/") || content.trim() === "")) {
    throw invalid({ resource: "Gist", field: "files", code: "missing_field" });
  }
}
