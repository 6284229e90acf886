import { softwareGpu } from "../../scripts/programs.js";

/** For every process that the tests start. */
export default function setUp() {
  Object.assign(process.env, softwareGpu());
  // With this set, Node spends 50 ms at each start on certificates that only npm needs.
  process.env.QUEENS_CERTIFICATES = process.env.NODE_EXTRA_CA_CERTS ?? "";
  delete process.env.NODE_EXTRA_CA_CERTS;
}
