// Behind `npm start`, `npm test`, `prepare` and .ci/run: installs and builds with nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const { packageManager, bin } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const [task, ...args] = process.argv.slice(2);
const STDERR = 2;

/** Runs the pinned pnpm. Its output goes to stderr by default, since stdin and stdout may belong to MCP. */
function pnpm(words, stdout = STDERR) {
  const command = process.env.npm_config_user_agent?.startsWith("pnpm/")
    ? ["pnpm", ...words]
    : ["npm", "exec", "--yes", `--package=${packageManager}`, "--", "pnpm", ...words];
  const { status } = spawnSync(command[0], command.slice(1), {
    cwd: fileURLToPath(root),
    stdio: ["ignore", stdout, STDERR],
    shell: process.platform === "win32", // npm and pnpm are .cmd files there
    env: { ...process.env, HUBWARD_BUILDING: "1", TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" },
  });
  if (status !== 0) process.exit(status ?? 1);
}

function build() {
  pnpm(["install", "--frozen-lockfile", "--config.confirm-modules-purge=false", "--reporter=append-only"]);
  pnpm(["exec", "turbo", "run", "build", "--filter=@hubward/cli", "--output-logs=errors-only"]);
}

if (task === "start") {
  build();
  // npm moves to the package's folder, but paths in the arguments are relative to where the user is.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv.splice(2, Infinity, ...(args.length > 0 ? args : ["http", "--sandbox"]));
  await import(new URL(bin.hubward, root).href);
} else if (task === "test") {
  build();
  pnpm(["exec", "vitest", "run", ...args], "inherit");
} else if (task === "pnpm") {
  pnpm(args, "inherit");
} else {
  // `prepare` is for installs from git. pnpm runs it too, and npm runs it twice, marking the first run.
  const { HUBWARD_BUILDING, _PACOTE_NO_PREPARE_, npm_config_user_agent = "" } = process.env;
  if (!HUBWARD_BUILDING && !_PACOTE_NO_PREPARE_ && !npm_config_user_agent.startsWith("pnpm/")) build();
}
