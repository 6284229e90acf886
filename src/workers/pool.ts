import { cancelled, hasCode } from "../board/errors.js";
import { Connection } from "./connection.js";
import type { Host } from "./host.js";
import type { TaskInput, TaskName, TaskOutput } from "./serve.js";
import type { WasmLoad } from "./wasm.js";

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Lets this many tasks run at once, where that is more than the pool's size. */
  readonly threads?: number;
}

/** A task that kills this many workers is itself the cause. */
const MAX_ATTEMPTS = 3;

/** Runs tasks on workers, which it starts as they are needed. Tasks beyond its size wait their turn. */
export class Pool {
  private readonly host: Host;
  private readonly size: number;
  private readonly wasm: () => Promise<WasmLoad>;
  private readonly idle: Connection[] = [];
  private readonly waiting = new Set<() => void>();
  private running = 0;

  constructor(host: Host, size: number, wasm: () => Promise<WasmLoad>) {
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
    if (this.running < Math.max(this.size, threads)) this.running++;
    else await this.waitForTurn(signal);
    try {
      for (let attempt = 1; ; attempt++) {
        try {
          if (signal?.aborted) throw cancelled();
          return await this.runOn(this.takeIdle() ?? new Connection(this.host, module), name, input, signal);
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
    for (const connection of this.idle.splice(0)) connection.end(cancelled());
  }

  private async runOn<Name extends TaskName>(
    connection: Connection,
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>> {
    const end = (): void => connection.end(cancelled());
    signal?.addEventListener("abort", end);
    try {
      const output = await connection.run(name, input);
      this.idle.push(connection);
      return output;
    } catch (error) {
      // A task that failed half-way may have left its kernel in any state.
      end();
      throw error;
    } finally {
      signal?.removeEventListener("abort", end);
    }
  }

  /** The worker that finished last comes first, as it still holds its job's tables. */
  private takeIdle(): Connection | undefined {
    let connection = this.idle.pop();
    while (connection && !connection.alive) connection = this.idle.pop();
    return connection;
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
