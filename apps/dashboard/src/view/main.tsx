import { App, applyDocumentTheme, type McpUiHostContext } from "@modelcontextprotocol/ext-apps";
import { render } from "preact";
import { Result } from "./result.tsx";

// It only shows. Consent is given where it always is: in the host's question, the chat or the review queue.
const app = new App({ name: "hubward-change-set", version: "1" });

function followTheme({ theme }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
}

function say(text: string): void {
  render(<p class="notice">{text}</p>, document.body);
}

app.addEventListener("toolresult", (result) => render(<Result of={result} />, document.body));
app.addEventListener("toolcancelled", () => say("The call was cancelled. Steps that were sent before that stay."));
app.addEventListener("hostcontextchanged", followTheme);
// The frame may not open a page itself.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link) return;
  event.preventDefault();
  void app.openLink({ url: link.href });
});

say("Waiting for the result…");
await app.connect();
followTheme(app.getHostContext());
