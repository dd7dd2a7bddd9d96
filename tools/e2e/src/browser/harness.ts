import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { JsonObject } from "@hubward/core/internal";
import { type CallOptions, connect } from "@hubward/mcp";
import { type Browser, chromium, type Page, type ViewportSize } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startTeam, type Team } from "../records/team.ts";
import { expectAccessible } from "./axe.ts";

const { CHROMIUM, SCREENSHOTS, PATH = "" } = process.env;
const DESKTOP = { width: 1280, height: 820 };
export const PHONE: ViewportSize = { width: 390, height: 820 };

/** A team, its dashboard in a browser, and its agent. */
export interface Desk extends Team {
  page: Page;
  /** Waits until the page shows this text. */
  see: (text: string | RegExp) => Promise<void>;
  /** Calls a tool on acme/app as the agent, and parses the answer. */
  call: (tool: string, args?: JsonObject, options?: CallOptions) => Promise<unknown>;
}

export interface Browsing {
  /** The test fails if the page throws, breaks its content security policy or loads from any but its own origin and `issuer`. */
  open: (url: string, issuer?: string) => Promise<Page>;
  sitDown: (policy: string, flags?: string[]) => Promise<Desk>;
}

/** One Chromium for the tests of a file. */
export function useBrowser(): Browsing {
  let browser: Browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser.close());

  async function open(url: string, issuer = url): Promise<Page> {
    const page = await browser.newPage({ viewport: DESKTOP });
    page.setDefaultTimeout(15_000);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    const origins = [url, issuer].map((one) => new URL(one).origin);
    page.on("request", (request) => origins.includes(new URL(request.url()).origin) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  async function sitDown(policy: string, flags?: string[]): Promise<Desk> {
    const team = await startTeam(policy, flags);
    const page = await open(team.dashboard);
    const agent = await connect({ url: team.url, headers: { authorization: team.authorization } });
    onTestFinished(() => agent.close());
    return {
      ...team,
      page,
      see: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
      async call(tool, args, options) {
        const [block] = (await agent.callTool(tool, { owner: "acme", repo: "app", ...args }, options)).content;
        const answer: unknown = JSON.parse(block?.type === "text" ? block.text : "");
        return answer;
      },
    };
  }

  return { open, sitDown };
}

/** Waits until the button would take a decision. */
export function ready(page: Page, button: string): Promise<void> {
  return page.getByRole("button", { name: button, disabled: false }).waitFor();
}

/** Presses Ctrl+Enter wherever the focus is, once the button is ready. */
export async function submit(page: Page, button: string): Promise<void> {
  await ready(page, button);
  await page.keyboard.press("Control+Enter");
}

/** Holds the page's timers, so that a busy machine cannot put a pause between two keys or clicks. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
}

/** Holds the page to axe's checks and to the width of its window, on a desk and on a phone. */
export async function inspect(page: Page, name: string): Promise<void> {
  await photograph(page, name);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await expectAccessible(page);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(size.width);
  }
}

export async function photograph(page: Page, name: string, { isWhole = false } = {}): Promise<void> {
  if (!SCREENSHOTS) return;
  for (const [width, size] of Object.entries({ phone: PHONE, wide: DESKTOP })) {
    await page.setViewportSize(size);
    // A taller window, unlike a full-page screenshot, has the sticky footer where a reader finds it.
    const height = isWhole ? Number(await page.evaluate("document.documentElement.scrollHeight")) : size.height;
    await page.setViewportSize({ ...size, height });
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: join(SCREENSHOTS, `${name}-${width}-${colorScheme}.png`) });
    }
  }
  await page.setViewportSize(DESKTOP);
}

function launch(): Promise<Browser> {
  const executablePath =
    CHROMIUM ??
    PATH.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync);
  if (!executablePath) throw new Error("Put chromium on the PATH, or its path in CHROMIUM.");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
