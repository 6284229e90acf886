import { QueensError } from "../../board/errors.js";
import { serve } from "../serve.js";

serve(self, async () => {
  if (navigator.gpu) return navigator.gpu;
  throw new QueensError("gpu-unavailable", "This browser has no WebGPU: use another browser, or the engine split.");
});
