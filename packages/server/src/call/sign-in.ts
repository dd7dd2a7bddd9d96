import { once } from "node:events";
import { normalise, type Tool } from "@hubward/core";
import { Failure, type JsonObject, placesOf, repositoryOf } from "@hubward/core/internal";
import type { Login } from "@hubward/github/internal";
import type { Question } from "@hubward/mcp";
import type { Caller, Incoming } from "./call.ts";

/** Marks the answers that are about a login, and so not for the write gate. */
const STATE = "login";
/** The device flow asks GitHub only every five seconds, so a user who has just finished is not yet known to have. */
const GRACE_MS = 6000;

/** `incoming` with the token that its call is to use, or the question that leads its user through a login. */
export async function signIn(incoming: Incoming): Promise<Incoming | Question> {
  const { tool, caller, settings } = incoming;
  if (!caller.credential && !caller.tokenOfOwner) return incoming;
  const answer = incoming.request.answer?.state === STATE ? incoming.request.answer : undefined;
  const request = answer ? { ...incoming.request, answer: undefined } : incoming.request;
  const using = (token: string | undefined): Incoming => ({ ...incoming, request, caller: { ...caller, token } });

  const found = await lookUp(caller, ownerOf(tool, normalise(tool, request.arguments).args));
  if (typeof found !== "object") return using(found);
  if (answer && answer.action !== "accept") {
    found.cancel();
    throw new Failure("unauthenticated", "The user did not sign in to GitHub.", {
      hint: "Call again only if the user wants to.",
    });
  }
  if (answer && found.resumed) return using(await finish(found, request.signal));
  if (settings.elicitation && (request.canOpenUrl || request.canAsk)) {
    return {
      ask: { message: directions(found), fields: {}, ...(request.canOpenUrl && { url: found.url }) },
      state: STATE,
    };
  }
  if (!found.resumed) throw unfinished(found);
  return using(await finish(found, AbortSignal.timeout(GRACE_MS)));
}

async function lookUp(caller: Caller, owner: string | undefined): Promise<string | Login | undefined> {
  return (owner && caller.tokenOfOwner?.(owner)) || caller.token || caller.credential?.current();
}

/** The one account that a call is about, if there is one. */
function ownerOf(tool: Tool, args: JsonObject): string | undefined {
  const named = repositoryOf(tool, args)?.owner ?? args.owner ?? args.org ?? args.organization;
  if (typeof named === "string") return named;
  const places = typeof args.query === "string" ? placesOf(args.query) : [];
  const [only, ...others] = new Set(places.map(({ value }) => value.toLowerCase().split("/")[0]));
  return others.length === 0 ? only : undefined;
}

async function finish(login: Login, deadline: AbortSignal): Promise<string> {
  const token = await Promise.race([login.token, deadline.aborted || once(deadline, "abort")]).catch(
    (error: unknown) => {
      login.cancel();
      throw error;
    },
  );
  if (typeof token === "string") return token;
  throw unfinished(login);
}

function unfinished(login: Login): Failure {
  return new Failure("unauthenticated", directions(login), {
    hint: "Show the user this message as it is. When they have signed in, call again.",
  });
}

function directions({ url, code }: Login): string {
  return `To let Hubward use GitHub as you, open ${url} and ${code ? `enter the code ${code}` : "authorize it"} within five minutes.`;
}
