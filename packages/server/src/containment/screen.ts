import {
  allowsRepository,
  Failure,
  isObject,
  type JsonObject,
  type JsonSchema,
  repositoryNotAllowed,
} from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { authorOf, homeOf, repositoryIn } from "./marks.ts";
import { withoutText } from "./without-text.ts";

type Objection = "outside" | "untrusted";

/**
 * Takes out of an answer what `--repos` and lockdown forbid, going by the marks of its schema. A row or an optional
 * member goes whole. What cannot go fails a read, and in a write's result only loses its text.
 */
export async function screen(call: Call, answer: JsonObject, answerSchema: JsonSchema): Promise<JsonObject> {
  const {
    lookups,
    settings: { repos, lockdown },
  } = call;
  if (!repos && !lockdown) return answer;
  const withheld: Record<Objection, number> = { outside: 0, untrusted: 0 };

  async function objectionTo(
    object: JsonObject,
    schema: JsonSchema,
    home: string | undefined,
  ): Promise<Objection | undefined> {
    const own = repositoryIn(object, schema);
    if (repos && own !== undefined && !allowsRepository(repos, own)) return "outside";
    const author = lockdown ? authorOf(object, schema) : undefined;
    if (author === undefined) return undefined;
    const repository = own ?? home;
    const trusted =
      author === null
        ? repository && (await lookups.isPrivate(repository))
        : await lookups.isTrusted(author, repository);
    return trusted ? undefined : "untrusted";
  }

  async function screenValue(
    value: unknown,
    schema: JsonSchema,
    home: string | undefined,
    mustStay: boolean,
  ): Promise<unknown> {
    if (Array.isArray(value)) {
      const items = await Promise.all(value.map((item) => screenValue(item, schema.items ?? {}, home, false)));
      return items.filter((item) => item !== undefined);
    }
    if (!isObject(value)) return value;
    const objection = await objectionTo(value, schema, home);
    if (!objection) return screenMembers(value, schema, home);
    withheld[objection] += 1;
    // Where GitHub never names an author, no row could pass, so only the text goes.
    const keepsRow = mustStay || (objection === "untrusted" && schema["x-author"] === "");
    return keepsRow ? screenMembers(withoutText(value, schema), schema, home) : undefined;
  }

  async function screenMembers(object: JsonObject, schema: JsonSchema, outer: string | undefined): Promise<JsonObject> {
    const home = repositoryIn(object, schema) ?? outer;
    const members = Object.entries(object).map(async ([name, member]): Promise<[string, unknown]> => [
      name,
      await screenValue(member, schema.properties?.[name] ?? {}, home, schema.required?.includes(name) ?? false),
    ]);
    const kept = Object.fromEntries(await Promise.all(members));
    const lostRows = (name = ""): boolean => [kept[name]].flat().length < [object[name]].flat().length;
    const stays = ([name, member]: [string, unknown]): boolean =>
      member !== undefined && !lostRows(schema.properties?.[name]?.["x-withheld-with"]);
    return Object.fromEntries(Object.entries(kept).filter(stays));
  }

  if (call.tool.effect === "read") {
    const objection = await objectionTo(answer, answerSchema, homeOf(call));
    if (objection === "outside") throw repositoryNotAllowed("What this call names", repos ?? []);
    if (objection === "untrusted" && answerSchema["x-author"] !== "") throw lockedDown();
  }
  const result = await screenValue(answer, answerSchema, homeOf(call), true);
  if (withheld.outside > 0) call.warn(`Withheld: ${withheld.outside} from repositories that this server may not use.`);
  if (withheld.untrusted > 0)
    call.warn(`Withheld by lockdown: ${withheld.untrusted} by authors not known to have push access.`);
  return isObject(result) ? result : {};
}

export function lockedDown(): Failure {
  return new Failure("lockdown", "Lockdown withholds this: its author is not known to have push access.", {
    hint: "Tell the user, who can read it on GitHub. Do not look for another way to it.",
  });
}
