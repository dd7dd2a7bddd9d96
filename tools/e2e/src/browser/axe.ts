import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** Runs axe's checks on the page as it stands, in light and in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  // Unlike a script tag, this is not subject to the page's content security policy.
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // Preloading fetches the style sheets again, which a strict page forbids.
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run({ preload: false, resultTypes: ["violations"] })`,
    );
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
    expect(faults, colorScheme).toEqual([]);
  }
}
