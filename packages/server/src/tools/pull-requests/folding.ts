import { Failure, globToPattern, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { RE2JS } from "re2js";

export type FoldReason = "lock file" | "generated";
export type Folding = (path: string) => FoldReason | undefined;

const LOCK_FILES = new Set(
  `package-lock.json npm-shrinkwrap.json pnpm-lock.yaml yarn.lock bun.lock deno.lock Cargo.lock go.sum go.work.sum
  Gemfile.lock composer.lock poetry.lock Pipfile.lock pdm.lock uv.lock pixi.lock Podfile.lock Package.resolved
  pubspec.lock mix.lock flake.lock gradle.lockfile packages.lock.json MODULE.bazel.lock .terraform.lock.hcl`.split(
    /\s+/,
  ),
);
const GENERATED = /(?:\.min\.(?:js|css)|\.(?:[cm]?js|css)\.map|\.pb\.(?:go|cc|h)|_pb2(?:_grpc)?\.pyi?|\.g\.dart)$/;
const ATTRIBUTE = /^([-!]?)linguist-generated(?:=(.*))?$/;
/** Each is tried on every file. */
const MAX_RULES = 200;

/**
 * Which files a reviewer can pass over. It goes by names and by the base's `.gitattributes`, never by what a pull
 * request says of itself, so that its author cannot have a file folded.
 */
export async function readFolding({ owner, repo }: RepositoryName, baseSha: string, github: Reader): Promise<Folding> {
  const file = { owner, repo, path: ".gitattributes", ref: baseSha };
  const attributes = await github
    .bytes("GET /repos/{owner}/{repo}/contents/{path}", file, { accept: "application/vnd.github.raw" })
    .catch(ifUnreadable);
  const rules = rulesIn(attributes?.toString() ?? "");
  return (path) => {
    const isGenerated = rules.findLast(({ pattern }) => pattern.testExact(path))?.isGenerated;
    if (isGenerated === false) return undefined;
    if (LOCK_FILES.has(path.slice(path.lastIndexOf("/") + 1))) return "lock file";
    return isGenerated || GENERATED.test(path) ? "generated" : undefined;
  };
}

/** A token may read pull requests but not contents. */
function ifUnreadable(error: unknown): undefined {
  if (error instanceof Failure && ["not_found", "forbidden"].includes(error.code)) return undefined;
  throw error;
}

function rulesIn(attributes: string): { pattern: RE2JS; isGenerated: boolean | undefined }[] {
  const settings = attributes.split("\n").flatMap((line) => {
    const [glob = "", ...rest] = line.trim().split(/\s+/);
    const [, sign, value] = rest.map((word) => ATTRIBUTE.exec(word)).findLast((match) => match !== null) ?? [];
    if (sign === undefined || /^[#!"]/.test(glob)) return [];
    return { glob, isGenerated: sign === "!" ? undefined : sign === "" && value !== "false" };
  });
  return settings.slice(-MAX_RULES).map(({ glob, isGenerated }) => {
    // Git's patterns have no groups or braces.
    const plain = glob.replace(/^\//, "").replaceAll(/[(){}|+]/g, String.raw`\$&`);
    return { pattern: RE2JS.compile(globToPattern(glob.includes("/") ? plain : `**/${plain}`)), isGenerated };
  });
}
