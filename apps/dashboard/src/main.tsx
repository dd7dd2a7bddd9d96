import { render } from "preact";
import { Router } from "wouter-preact";
import { App } from "./app.tsx";
import { listenForKeys } from "./keys.ts";
import { usePath } from "./routes.ts";
import { SignedIn } from "./session/index.ts";

// Back and Forward open another call too, and a call is read from its top.
history.scrollRestoration = "manual";
listenForKeys();
render(
  <SignedIn>
    <Router hook={usePath}>
      <App />
    </Router>
  </SignedIn>,
  document.body,
);
