import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { JsonObject } from "@hubward/core/internal";
import { type CallOptions, connect } from "@hubward/mcp";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startTeam, type Team } from "../records/team.ts";

const { CHROMIUM, SCREENSHOTS, PATH = "" } = process.env;
const DESKTOP = { width: 1280, height: 820 };
const PHONE = { width: 390, height: 820 };

/** A team, its dashboard in a browser, and its agent. */
export interface Desk extends Team {
  page: Page;
  /** Waits until the page shows this text. */
  see: (text: string | RegExp) => Promise<void>;
  /** Calls a tool on acme/app as the agent, and parses the answer. */
  call: (tool: string, args?: JsonObject, options?: CallOptions) => Promise<unknown>;
}

export interface Browsing {
  /** The test fails if the page throws, breaks its content security policy or loads from elsewhere. */
  open: (url: string) => Promise<Page>;
  sitDown: (policy: string, flags?: string[]) => Promise<Desk>;
}

/** One Chromium for the tests of a file. */
export function useBrowser(): Browsing {
  let browser: Browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser.close());

  async function open(url: string): Promise<Page> {
    const page = await browser.newPage({ viewport: DESKTOP });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(url.replace(/#.*/, "")) || faults.push(request.url()));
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
      see: (text) => page.getByText(text).first().waitFor(),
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

export async function photograph(page: Page, name: string, { isWhole = false } = {}): Promise<void> {
  if (!SCREENSHOTS) return;
  const looks = [
    ["phone", PHONE],
    ["dark", DESKTOP],
    ["light", DESKTOP],
  ] as const;
  for (const [look, size] of looks) {
    await page.emulateMedia({ colorScheme: look === "dark" ? "dark" : "light" });
    await page.setViewportSize(size);
    // A taller window, unlike a full-page screenshot, has the sticky footer where a reader finds it.
    if (isWhole)
      await page.setViewportSize({
        ...size,
        height: Number(await page.evaluate("document.documentElement.scrollHeight")),
      });
    await page.screenshot({ path: join(SCREENSHOTS, `${name}-${look}.png`) });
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
