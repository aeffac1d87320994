import { render } from "preact";

render(<h1>Vivoxx</h1>, document.body);
