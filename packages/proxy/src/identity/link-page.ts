import { html, raw } from "hono/html";

const NOTICES: Record<string, string> = {
  expired: "That attempt has expired, or was begun in another browser. Nothing has changed.",
  refused: "The sign-in was refused. Nothing has changed.",
  unnamed: "The issuer did not say who you are. Ask whoever runs the gateway.",
  failed: "That did not work. Try again; the gateway's error output has the cause.",
  unlinked: "Your account is unlinked, and GitHub has revoked the gateway's access to it.",
  forgotten: "Your account is unlinked, but GitHub could not be told. Revoke the app in your settings there.",
};

export const STYLE =
  ":root{color-scheme:light dark}body{font:1rem/1.5 system-ui;max-width:36rem;margin:4rem auto;padding:0 1rem}" +
  "form{display:inline}button{font:inherit;padding:.4rem 1rem;margin-right:.5rem}";

export interface LinkPage {
  /** Who has signed in. */
  name?: string;
  login?: string;
  /** How their last step ended, as the address says. */
  notice?: string;
}

type Html = ReturnType<typeof html>;

export function renderLinkPage({ name, login, notice = "" }: LinkPage): Html {
  // prettier-ignore
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Your GitHub account - Hubward</title>
<style>${raw(STYLE)}</style>
<main>
<h1>Your GitHub account</h1>
${Object.hasOwn(NOTICES, notice) && html`<p role="status">${NOTICES[notice]}</p>`}
${name === undefined ? html`<p><a href="sign-in">Sign in</a></p>` : renderAccount(name, login)}
</main>
</html>`;
}

function renderAccount(name: string, login: string | undefined): Html {
  const button = (action: string, label: string): Html =>
    html`<form method="post" action="${action}"><button>${label}</button></form>`;
  return html`<p>You are signed in as <b>${name}</b>.</p>
    ${
      login === undefined
        ? html`<p>Your agents can use GitHub through this gateway once you link an account. They then act as you.</p>
            ${button("link", "Link a GitHub account")}`
        : html`<p>Your agents act on GitHub as <b>${login}</b>. You can close this page.</p>
            ${button("link", "Link another account")}${button("unlink", "Unlink")}`
    }`;
}
