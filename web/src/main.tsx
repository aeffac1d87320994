import { render } from "preact";
import { App } from "./App";
import { Api } from "./api";
import "./styles/index.css";

// The fragment is the credential, and changing it alone does not load a page.
addEventListener("hashchange", () => location.reload());

render(<App api={Api.at(location)} />, document.body);
