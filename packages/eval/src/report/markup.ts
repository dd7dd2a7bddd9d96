import { html, raw } from "hono/html";
import { STYLE } from "./style.ts";

export type Markup = ReturnType<typeof html>;

/** One page that loads nothing and runs no script. The template escapes every value. */
export async function renderPage(title: string, body: Markup): Promise<string> {
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <style>${raw(STYLE)}</style>
      </head>
      <body>
        <main>${body}</main>
      </body>
    </html>`;
  return page.toString();
}

export function factList(facts: Record<string, string | undefined>): Markup {
  const given = Object.entries(facts).filter(([, value]) => value);
  return html`<dl>
    ${given.map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}

/** A wide one scrolls by itself, by keyboard too. */
export function table(head: string[], rows: Markup[], style = ""): Markup {
  return html`<div class="scroll" tabindex="0">
    <table class="${style}">
      <thead>
        <tr>
          ${head.map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}
