import { spawn } from "node:child_process";

/** `read` fails when the pipe closes without a line, which is how it ends when this process dies. */
const SCRIPT = 'read -r _ || { kill -s TERM -- "-$0"; sleep 0.2; kill -s KILL -- "-$0"; }';

/** Ends the process group `group` if this process ends first, even by SIGKILL. The returned function calls that off. */
export function watchOver(group: number): () => void {
  // Windows ends a process's children with it.
  if (process.platform === "win32") return () => {};
  const watchdog = spawn("/bin/sh", ["-c", SCRIPT, String(group)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: process.env.PATH },
  });
  // Some containers have no shell. Their processes end with them.
  watchdog.on("error", () => {}).unref();
  watchdog.stdin.on("error", () => {});
  return () => void watchdog.stdin.end("\n");
}
