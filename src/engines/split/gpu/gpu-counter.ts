// The colour split on WebGPU. It takes the units of `split`, and gives the same sum for each.

import { fileSize, message } from "../../../text/index.js";
import { type StepRunner, finish } from "../../steps.js";
import type { Kernel } from "../../wasm/kernel.js";
import { type Stripe, layersOf } from "../layers.js";
import type { Selection } from "../plain/tile-plan.js";
import { gpuFailed } from "./adapter.js";
import { Batch } from "./batch.js";
import { CommandStream } from "./command-stream.js";
import type { Device } from "./device.js";
import { GpuLayer, type GpuStripe } from "./gpu-layer.js";
import { Joiner } from "./joiner.js";
import { productStageOf, productsOf } from "./products.js";
import { Profile } from "./profile.js";
import { type Room, roomOf, tableBytesOf } from "./room.js";
import { ShaderSet } from "./shader-set.js";
import { RESULTS, VECTOR_ENTRIES, resultIn, resultWords, sumIn } from "./shaders/layout.js";
import { type CheckedSpot, SpotChecker } from "./spot-check.js";
import type { Tuning } from "./tuning.js";

export class GpuCounter {
  readonly profile: Profile = new Profile();
  private readonly device: Device;
  private readonly tuning: Tuning;
  private readonly room: Room;
  private readonly shaders: ShaderSet;
  private readonly joiner: Joiner;
  private readonly checker: SpotChecker;
  private readonly runSteps: StepRunner;
  private readonly layers = new Map<string, GpuLayer>();
  private readonly freeStreams: CommandStream[];
  private lastStripe?: GpuStripe;
  private onFreeStream?: () => void;
  /** Settles when the counts so far have all their batches in streams. */
  private lastTurn: Promise<unknown> = Promise.resolve();
  private failure?: unknown;

  constructor(device: Device, kernel: Kernel, tuning: Tuning, runSteps: StepRunner = finish) {
    this.device = device;
    this.tuning = tuning;
    this.room = roomOf(device, tuning);
    this.shaders = new ShaderSet(device, tuning);
    this.joiner = new Joiner(tuning, this.room, this.profile);
    this.checker = new SpotChecker(kernel);
    this.runSteps = runSteps;
    this.freeStreams = Array.from(
      { length: tuning.streams },
      () => new CommandStream(device, this.profile, tuning.dispatchMs),
    );
  }

  /** Refuses a size whose tables this GPU cannot hold, and compiles all its shaders at once, so that no batch waits. */
  async prepare(n: number): Promise<void> {
    const layers = layersOf(n);
    const needed = Math.max(...layers.map(tableBytesOf));
    const { maxBufferBytes } = this.device;
    if (needed > maxBufferBytes)
      throw gpuFailed(message("gpu_tables_too_large", { n, needed: fileSize(needed), most: fileSize(maxBufferBytes) }));
    const shaders = layers.flatMap(({ colours, odds }) => colours.map((it) => this.shaders.forJoin(it, odds)));
    const pipelines = [...Object.values(this.shaders.forBoard(n)), ...shaders].map(({ pipeline }) => pipeline);
    await Promise.all(pipelines);
  }

  /** Counts may overlap. They take the streams in turn, so the next has begun before the last has ended. */
  async count(selections: Iterable<Selection>): Promise<bigint> {
    const launched = this.lastTurn.then(() => this.launch(selections));
    this.lastTurn = launched.catch(() => {});
    const sums = await Promise.all(await launched);
    return sums.reduce((total, sum) => total + sum, 0n);
  }

  /** Gives back the GPU's memory, once no count is running. */
  release(): void {
    for (const stream of this.freeStreams.splice(0)) stream.release();
    for (const { sets } of this.layers.values()) this.device.release(sets);
  }

  private async launch(selections: Iterable<Selection>): Promise<Promise<bigint>[]> {
    const sums: Promise<bigint>[] = [];
    // Each batch is laid out before its stream is free.
    for (const batch of this.batchesOf(selections)) {
      if (this.freeStreams.length === 0) await new Promise<void>((resolve) => (this.onFreeStream = resolve));
      if (this.failure) throw this.failure;
      const sum = this.countBatch(this.freeStreams.pop()!, batch);
      sum.catch((error: unknown) => (this.failure ??= error));
      sums.push(sum);
    }
    return sums;
  }

  private *batchesOf(selections: Iterable<Selection>): Generator<Batch> {
    let batch: Batch | undefined;
    for (const { stripe, choices } of selections) {
      for (const choice of choices) {
        if (batch?.stripe.stripe !== stripe || batch.isFull(this.room.tableCells)) {
          if (batch) yield batch;
          batch = new Batch(this.gpuStripeOf(stripe), this.tuning);
        }
        batch.add(choice);
      }
    }
    if (batch) yield batch;
  }

  private gpuStripeOf(stripe: Stripe): GpuStripe {
    const { layer } = stripe;
    // Each job has a plan of its own, whose layers are equal to another's of that size.
    const key = `${layer.n} ${layer.colours[0].q}`;
    if (!this.layers.has(key)) this.layers.set(key, new GpuLayer(this.device, this.shaders, layer, this.tuning));
    if (this.lastStripe?.stripe !== stripe) this.lastStripe = this.layers.get(key)!.stripeOf(stripe);
    return this.lastStripe;
  }

  private async countBatch(stream: CommandStream, batch: Batch): Promise<bigint> {
    const spots = this.checker.choose(batch);
    const results = await this.resultsOf(stream, batch, spots).finally(() => {
      this.freeStreams.push(stream);
      this.onFreeStream?.();
    });
    if (resultIn(results, RESULTS.wraps) > 0n) throw gpuFailed(message("gpu_overflow"));
    const { profile } = this;
    profile.batches++;
    profile.sparsePairsTested += VECTOR_ENTRIES * Number(resultIn(results, RESULTS.testedVectors));
    profile.fittingPairs += Number(resultIn(results, RESULTS.fittingPairs));
    profile.atomics += Number(resultIn(results, RESULTS.atomics));
    const found = spots.map((_, index) => sumIn(results, 1 + index));
    await this.runSteps(this.checker.check(batch, spots, found));
    return sumIn(results, 0);
  }

  private async resultsOf(stream: CommandStream, batch: Batch, spots: readonly CheckedSpot[]): Promise<Uint32Array> {
    const { layer } = batch.stripe;
    const words = resultWords(1 + spots.length);
    const cells = stream.zeros("cells", Uint32Array.BYTES_PER_ELEMENT * batch.cells);
    const results = stream.zeros("results", Uint32Array.BYTES_PER_ELEMENT * words);
    const choices = stream.store("choices", new Uint32Array(batch.choiceWords));
    await this.joiner.fill({ stream, layer, cells, results }, batch.joins);
    const products = productsOf(batch, spots, this.tuning);
    await stream.run(productStageOf(batch.stripe, this.tuning), products, [choices, layer.sets, cells, results]);
    return stream.read(results, words);
  }
}
