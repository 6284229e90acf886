import { parentPort } from "node:worker_threads";
import { serve } from "../serve.js";
import { endpointOf } from "./endpoint.js";

if (parentPort) serve(endpointOf(parentPort));
