import type { Host } from "./host.js";
import { Pool } from "./pool.js";
import { type WasmLoad, loadWasm } from "./wasm.js";

/** The GPU has its next ranges in hand before it ends one, so it never waits for a message. */
const GPU_TASKS = 3;

/** The workers that jobs run on. Making one starts nothing. */
export class Runtime {
  readonly cores: number;
  /** One worker per core, for counts. */
  readonly pool: Pool;
  /** One more, so that a page of solutions never waits for a count, and a timing meets the same warm worker. */
  readonly spare: Pool;
  /** As many again, for lists and jumps: between a count's ranges they would crawl, and evict its tables. */
  readonly side: Pool;
  /** The one worker that holds the GPU. */
  readonly gpu: Pool;
  private readonly host: Host;
  private load?: Promise<WasmLoad>;

  constructor(host: Host) {
    this.host = host;
    this.cores = host.cores;
    this.pool = new Pool(host, host.cores, () => this.wasm());
    this.side = new Pool(host, host.cores, () => this.wasm());
    this.gpu = new Pool({ ...host, spawn: host.spawnForGpu ?? host.spawn }, 1, () => this.wasm(), GPU_TASKS);
    this.spare = new Pool(host, 1, () => this.wasm());
  }

  /** A worker for a job that keeps its state there. `trim` ends it. */
  ownWorker(): Pool {
    return new Pool(this.host, 1, () => this.wasm());
  }

  wasm(): Promise<WasmLoad> {
    return (this.load ??= loadWasm(this.host));
  }
}
