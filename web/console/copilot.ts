/** The desk copilot's panel on the board. */
import "./copilot/copilot.css";
import { h, render } from "preact";
import { Inquiry } from "./copilot/inquiry";
import { Panel } from "./copilot/Panel";

const root = document.querySelector("#copilot") as HTMLElement;
const { clinic = "", languages = "" } = root.dataset;

render(h(Panel, { inquiry: new Inquiry(clinic, languages.split(" ")) }), root);
