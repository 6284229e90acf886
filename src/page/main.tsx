import { render } from "preact";
import { browserHost } from "../workers/browser/host.js";
import { Runtime } from "../workers/runtime.js";
import { AppModel } from "./app-model.js";
import { App } from "./app.js";
import { sweepTemporaryFiles } from "./download/temporary-files.js";
import { workOffline } from "./offline.js";
import { Router } from "./router.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/drawing.css";
import "./styles/frame.css";
import "./styles/solutions.css";
import "./styles/tools.css";

render(<App app={new AppModel(new Runtime(browserHost), new Router())} />, document.querySelector("#app")!);
addEventListener("load", () => void workOffline());
void sweepTemporaryFiles();
