import { existsSync, realpathSync } from "node:fs";
import { messageOf } from "@hubward/core/internal";
import { inspectStore, storeKind } from "@hubward/store/internal";
import { assertWritable } from "./files.ts";
import { failed, failedBy, type Finding, ok } from "./finding.ts";

const ELSEWHERE = "name another with --store or HUBWARD_HOME.";

export async function checkStore(location: string): Promise<Finding> {
  switch (storeKind(location)) {
    case "memory":
      return ok("In memory, so nothing outlives the process.");
    case "file":
      return checkFile(location);
    case "postgres":
      return inspectStore(location).then(
        () => ok("PostgreSQL accepts the login, and lets it write."),
        (error: unknown) =>
          failedBy(
            error,
            "Upgrade Hubward if the store is newer, or check the host, port, database, user and password in --store or HUBWARD_STORE.",
          ),
      );
    default:
      return failed("It is neither a file's path nor a postgres:// URL.", "Correct --store or HUBWARD_STORE.");
  }
}

async function checkFile(file: string): Promise<Finding> {
  try {
    assertWritable(file, { makesFolders: true });
    if (!existsSync(file)) return ok(`${file} will be created when it is first needed.`);
    // SQLite keeps its latest changes in a second file beside the first.
    assertWritable(`${realpathSync(file)}-wal`);
  } catch (error) {
    return failed(
      `${file} cannot be written: ${messageOf(error)}`,
      `Let this user write to it and its folder, or ${ELSEWHERE}`,
    );
  }
  const fix = `Upgrade Hubward if the store is newer, restore it from a backup if it is damaged, or ${ELSEWHERE}`;
  return inspectStore(file).then(
    () => ok(`${file} opens, and can be written.`),
    (error: unknown) => failedBy(error, fix),
  );
}
