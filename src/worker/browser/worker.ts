import { QueensError } from "../../text/errors.js";
import { requestAdapter } from "../../engines/split/gpu/adapter.js";
import { serve } from "../../runtime/serve.js";

serve(self, async () => {
  if (navigator.gpu) return requestAdapter(navigator.gpu);
  throw new QueensError("gpu-unavailable", "This browser has no WebGPU: use another browser, or the engine split.");
});
