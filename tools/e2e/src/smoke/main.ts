import { messageOf } from "@hubward/core/internal";
import { openSession } from "./session.ts";
import { placeIn } from "./place.ts";
import { type Chore, stepsOf } from "./steps.ts";

const say = (line: string): void => void process.stdout.write(`${line}\n`);

async function passes([title, run]: Chore): Promise<boolean> {
  try {
    await run();
    say(`ok    ${title}`);
    return true;
  } catch (error) {
    say(`FAIL  ${title}\n${messageOf(error)}`);
    process.exitCode = 1;
    return false;
  }
}

try {
  const place = placeIn(process.env);
  say(`Writing to ${place.owner}/${place.repo} at ${place.host}`);
  const session = await openSession(place);
  const tidying: Chore[] = [];
  // Each step builds on those before it.
  for (const step of stepsOf(session, tidying)) if (!(await passes(step))) break;
  for (const chore of tidying.toReversed()) await passes(chore);
  await session.close();
} catch (error) {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 2;
}
