#!/usr/bin/env node
import { startWorkerEarly } from "../workers/node/host.js";

startWorkerEarly();
process.exitCode = await (await import("./run.js")).run();
