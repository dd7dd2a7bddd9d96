import { basename, dirname } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { BANNER, filesIn, type Output, read } from "./output.ts";

/** The limits are those of the Agent Skills format. */
const FrontMatter = z.strictObject({
  name: z
    .string()
    .max(64)
    .regex(/^[a-z\d]+(?:-[a-z\d]+)*$/),
  description: z.string().min(1).max(1024),
  "allowed-tools": z.array(z.string()).min(1),
});

/** The skills as a module, so that the server reads no files. */
export function generateSkills(): Output {
  const skills = filesIn("skills")
    .filter((path) => basename(path) === "SKILL.md")
    .map(readSkill);
  return {
    "packages/server/src/generated/skills.ts": `${BANNER}export const skills: { name: string; description: string; tools: string[]; body: string }[] = ${JSON.stringify(skills, null, 2)};\n`,
  };
}

function readSkill(path: string): object {
  const [, head = "", body] = /^---\n(.*?)\n---\n(.*)$/s.exec(read(path)) ?? [];
  const { data, error } = FrontMatter.safeParse(parse(head));
  if (error) throw new Error(`${path}: the front matter is not valid\n${z.prettifyError(error)}`);
  const { name, description, "allowed-tools": tools } = data;
  if (name !== basename(dirname(path))) throw new Error(`${path}: the folder must be named after its skill`);
  return { name, description, tools, body };
}
