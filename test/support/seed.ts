import * as fc from "fast-check";

fc.configureGlobal({ seed: 1848, numRuns: 60 });
