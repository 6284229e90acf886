import { QueensError, cancelled, hasCode } from "../board/errors.js";
import { Connection, workerFailed } from "./connection.js";
import type { Host } from "./host.js";
import type { TaskInput, TaskName, TaskOutput } from "./serve.js";
import type { WasmLoad } from "./wasm.js";

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Lets this many workers run at once, where that is more than the pool's size. */
  readonly threads?: number;
}

/** A task that kills this many workers is itself the cause. */
const MAX_ATTEMPTS = 3;

/** Runs tasks on workers, which it starts as they are needed. Tasks beyond its size wait their turn. */
export class Pool {
  /** How many tasks a worker has in hand at once. */
  readonly tasksEach: number;
  private readonly host: Host;
  private readonly size: number;
  private readonly wasm: () => Promise<WasmLoad>;
  /** In the order in which they last finished a task. */
  private readonly connections = new Set<Connection>();
  private readonly waiting = new Set<() => void>();
  private running = 0;

  constructor(host: Host, size: number, wasm: () => Promise<WasmLoad>, tasksEach = 1) {
    this.tasksEach = tasksEach;
    this.host = host;
    this.size = size;
    this.wasm = wasm;
  }

  /** Runs the task again on a new worker if its worker dies. Cancelling ends its worker. */
  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    { signal, threads = 0 }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    const { module } = await this.wasm();
    if (this.running < Math.max(this.size, threads) * this.tasksEach) this.running++;
    else await this.waitForTurn(signal);
    try {
      for (let attempt = 1; ; attempt++) {
        try {
          if (signal?.aborted) throw cancelled();
          return await this.runOn(this.connectionWithRoom(module), name, input, signal);
        } catch (error) {
          if (!hasCode(error, "worker-failed") || attempt === MAX_ATTEMPTS) throw error;
        }
      }
    } finally {
      this.passTurn();
    }
  }

  /** Ends the idle workers, which is the only way to free their WASM memory. */
  trim(): void {
    for (const connection of this.connections) if (connection.runningTasks === 0) connection.end(cancelled());
  }

  private async runOn<Name extends TaskName>(
    connection: Connection,
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    // The worker's other tasks then run again. This one finds its signal aborted.
    const end = (): void => connection.end(workerFailed("it was ended for another task"));
    signal?.addEventListener("abort", end);
    try {
      const output = await connection.run(name, input);
      this.connections.delete(connection);
      this.connections.add(connection);
      return output;
    } catch (error) {
      // A task that failed half-way may have left its kernel in any state.
      connection.end(error instanceof QueensError ? error : workerFailed(error));
      throw signal?.aborted ? cancelled() : error;
    } finally {
      signal?.removeEventListener("abort", end);
    }
  }

  /** The worker that finished last comes first, as it still holds its job's tables. */
  private connectionWithRoom(module: WebAssembly.Module | null): Connection {
    for (const connection of this.connections) if (!connection.alive) this.connections.delete(connection);
    const chosen =
      [...this.connections].findLast(({ runningTasks }) => runningTasks < this.tasksEach) ??
      new Connection(this.host, module);
    this.connections.add(chosen);
    return chosen;
  }

  private waitForTurn(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const take = (): void => {
        signal?.removeEventListener("abort", giveUp);
        resolve();
      };
      const giveUp = (): void => {
        this.waiting.delete(take);
        reject(cancelled());
      };
      this.waiting.add(take);
      if (signal?.aborted) giveUp();
      else signal?.addEventListener("abort", giveUp, { once: true });
    });
  }

  private passTurn(): void {
    const [next] = this.waiting;
    if (this.waiting.delete(next)) next();
    else this.running--;
  }
}
