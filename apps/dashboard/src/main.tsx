import { render } from "preact";
import { App } from "./app.tsx";
import { listenForKeys } from "./keys.ts";

listenForKeys();
render(<App />, document.body);
