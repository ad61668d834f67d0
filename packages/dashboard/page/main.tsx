import { render } from "preact";
import { App } from "./app.tsx";
import { takeToken } from "./data/token.ts";

takeToken();
// Pasting a new address into this tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => takeToken() && location.reload());
render(<App />, document.body);
