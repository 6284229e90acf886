import { findAdapter } from "../../engines/split/gpu/adapter.js";
import { serve } from "../../runtime/serve.js";
import { QueensError } from "../../text/errors.js";

serve(self, async () => {
  if (navigator.gpu) return findAdapter(navigator.gpu);
  throw new QueensError("gpu-unavailable", "This browser has no WebGPU: use another browser, or the engine split.");
});
