import { definition, EFFECTS, isObject, type JsonObject } from "@hubward/core/internal";
import { schemaFaults } from "./schema-faults.ts";

/** Within what every host takes for a tool's name. */
const NAME = /^[a-z][a-z\d_]{0,63}$/;

/** Members of a handler's answer that steer the server and never reach the caller. */
const STEERING = ["more", "image", "through"];

/** What is wrong with a definition, which may come from plain JavaScript. */
export function faultsOf(given: JsonObject): string[] {
  const { name, effect, input, output } = given;
  const reads = effect === "read";
  const [handler, otherHandler] = reads ? ["read", "plan"] : ["plan", "read"];
  const texts = reads ? ["title", "description"] : ["title", "description", "settledBy"];
  const taken = (side: string, names: string[]): string[] =>
    membersOf(given[side])
      .filter((member) => names.includes(member))
      .map((member) => `\`${side}.properties.${member}\` has a name that Hubward uses itself`);

  return [
    !(typeof name === "string" && NAME.test(name)) &&
      "`name` must be up to 64 lower-case letters, digits and underscores, starting with a letter",
    !EFFECTS.some((known) => known === effect) && `\`effect\` must be one of ${EFFECTS.join(", ")}`,
    typeof given[handler] !== "function" && `\`${handler}\` must be a function`,
    given[otherHandler] !== undefined && `\`${otherHandler}\` is not for a tool whose effect is ${String(effect)}`,
    ...texts.map((key) => !(typeof given[key] === "string" && given[key] !== "") && `\`${key}\` must be some text`),
    ...schemaFaults("input", input),
    ...schemaFaults("output", output),
    ...taken(
      "input",
      ["ReadArguments", "WriteArguments"].flatMap((shared) => membersOf(definition(shared))),
    ),
    ...taken(
      "output",
      reads ? [...membersOf(definition("ReadEnvelope")), ...STEERING] : membersOf(definition("WriteEnvelope")),
    ),
  ].filter((fault) => fault !== false);
}

function membersOf(schema: unknown): string[] {
  return isObject(schema) && isObject(schema.properties) ? Object.keys(schema.properties) : [];
}
