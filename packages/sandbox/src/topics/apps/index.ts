import { createPublicKey, type KeyObject } from "node:crypto";
import { each } from "../../scenario/place.ts";
import { userNamed } from "../../scenario/seeding.ts";
import { unprocessable } from "../../world/refusal.ts";
import type { Topic } from "../../world/topic.ts";
import { appsOf } from "./app.ts";
import { installationRoutes } from "./installations.ts";
import { oauthRoutes } from "./oauth.ts";

export const apps: Topic = {
  routes: [...installationRoutes, ...oauthRoutes].map((route) => ({ ...route, ownCredentials: true })),
  seed(scenario, world) {
    each(scenario.apps, ({ publicKey, installations, ...app }) =>
      appsOf(world).push({
        ...app,
        publicKey: publicKey === undefined ? undefined : readKey(publicKey),
        installations: new Map(each(installations, ({ id, bot }) => [id, userNamed(world, bot)] as const)),
      }),
    );
  },
};

function readKey(pem: string): KeyObject {
  try {
    return createPublicKey(pem);
  } catch {
    throw unprocessable("the public key is not in PEM form");
  }
}
