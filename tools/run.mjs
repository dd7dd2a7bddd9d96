// Behind `npm start`, `npm test`, `pack-libraries`, `prepare` and .ci/run: installs and builds with nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "..");
const { packageManager, bin } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const bundle = join(root, bin.hubward);
const [task, ...args] = process.argv.slice(2);

// Stdin and stdout may belong to MCP, so a build talks on stderr, and under `--silent` only when it fails.
const BUILD_OUTPUT = process.env.npm_config_loglevel === "silent" ? "pipe" : process.stderr;

/** Runs the pinned pnpm, and exits if it fails. */
function pnpm(words, output = BUILD_OUTPUT) {
  const command = process.env.npm_config_user_agent?.startsWith("pnpm/")
    ? ["pnpm", ...words]
    : ["npm", "exec", "--yes", `--package=${packageManager}`, "--", "pnpm", ...words];
  const { status, error, stdout, stderr } = spawnSync(command[0], command.slice(1), {
    cwd: root,
    stdio: ["ignore", output, output],
    maxBuffer: Infinity,
    shell: process.platform === "win32", // npm and pnpm are .cmd files there
    env: {
      ...process.env,
      npm_config_loglevel: "error",
      // `npm install --global` hands these down to `prepare`, where they would stop `npm exec` from fetching pnpm.
      npm_config_global: "false",
      npm_config_location: "user",
      HUBWARD_BUILDING: "1",
      TURBO_TELEMETRY_DISABLED: "1",
      DO_NOT_TRACK: "1",
    },
  });
  if (status === 0) return;
  process.stderr.write(`${stdout ?? ""}${stderr ?? ""}\npnpm ${words[0]} failed. ${error?.message ?? ""}\n`);
  process.exit(status ?? 1);
}

// Every download is still held to the lockfile's hash. Vetting the lockfile itself, a request a package, is left to CI.
const INSTALL = ["install", "--frozen-lockfile", "--trust-lockfile", "--config.confirm-modules-purge=false"];

/** The command needs less than half of what the tests do. */
function build(scope = ["--filter={./apps/cli}..."]) {
  const began = new Date();
  pnpm([...INSTALL, "--reporter=append-only", ...scope]);
  pnpm(["exec", "turbo", "run", "build", "--filter=./apps/cli", "--output-logs=errors-only"]);
  utimesSync(bundle, began, began);
}

/** Even with nothing to do, `build` takes seconds, which is too long to wait before every command. */
function isStale() {
  const built = statSync(bundle, { throwIfNoEntry: false })?.mtimeMs;
  const changed = (path) => {
    const stats = statSync(path);
    if (!stats.isDirectory()) return stats.ctimeMs >= built;
    return readdirSync(path).some((name) => !/^(\.|node_modules$|dist$)/.test(name) && changed(join(path, name)));
  };
  return built === undefined || ["apps", "packages", "pnpm-lock.yaml"].some((name) => changed(join(root, name)));
}

/** npm passes a signal on only to the shell it started, which dies and would leave a server running. */
function stopWithParent() {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid), 250).unref();
}

if (task === "start") {
  if (process.env.npm_lifecycle_event === "start") stopWithParent();
  if (isStale()) build();
  // npm moves to the package's folder, but paths in the arguments are relative to where the user is.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.argv.splice(2, Infinity, ...(args.length > 0 ? args : ["demo"]));
  await import(pathToFileURL(bundle).href);
} else if (task === "test") {
  if (isStale()) build([]);
  else pnpm([...INSTALL, "--reporter=append-only"]);
  const vitest = join(root, "node_modules/vitest/vitest.mjs");
  const words = [vitest, "run", ...(args.length > 0 ? args : ["--mode", "quick"])];
  process.exitCode = spawnSync(process.execPath, words, { cwd: root, stdio: "inherit" }).status ?? 1;
} else if (task === "pack-libraries") {
  const folder = join(root, "tarballs");
  // Users install all that is there, so none of an older version may stay.
  rmSync(folder, { recursive: true, force: true });
  pnpm([...INSTALL, "--reporter=append-only", "--filter={./packages/*}..."]);
  pnpm(["exec", "turbo", "run", "build", "--filter=./packages/*", "--output-logs=errors-only"]);
  pnpm(["--filter=./packages/*", "pack", `--pack-destination=${folder}`], "pipe");
  process.stdout.write(`Install them with: npm install ${join(folder, "*.tgz")}\n`);
} else if (task === "pnpm") {
  pnpm(args, "inherit");
} else {
  // `prepare` is for installs from git. pnpm runs it too, and npm runs it twice, marking the first run.
  const { HUBWARD_BUILDING, _PACOTE_NO_PREPARE_, npm_config_user_agent = "" } = process.env;
  if (!HUBWARD_BUILDING && !_PACOTE_NO_PREPARE_ && !npm_config_user_agent.startsWith("pnpm/")) build();
}
