import type { Endpoint } from "comlink";

/** What differs between a browser and Node. Everything else in the workers and jobs is shared. */
export interface Host {
  readonly cores: number;
  /** Starts a worker. `onDeath` is called if it fails to load, crashes or exits. */
  spawn(onDeath: (cause: string) => void): Thread;
  /** Starts the worker for the GPU, where that must be of another kind. */
  spawnForGpu?(onDeath: (cause: string) => void): Thread;
  readWasm(): Promise<Uint8Array<ArrayBuffer>>;
}

export interface Thread {
  readonly endpoint: Endpoint;
  /** A compiled module cannot be sent to a process, which loads its own. */
  readonly isProcess?: true;
  terminate(): void;
  /** A Node process may exit while its workers are idle. */
  setIdle(idle: boolean): void;
}
