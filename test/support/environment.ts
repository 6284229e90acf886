import { requireFirefox, requireRedis, softwareGpu } from "../../scripts/programs.js";

/** Before any test runs, so that no two install at once. */
export default function setUp() {
  requireRedis();
  requireFirefox();
  Object.assign(process.env, softwareGpu());
}
