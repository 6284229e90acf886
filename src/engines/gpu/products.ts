import type { Device } from "./device.js";
import { Pacer } from "./pacer.js";
import shader from "./shaders/products.wgsl?raw";

/** Two tables, by their first cells, and a run of terms. */
export interface Product {
  readonly tables: readonly [number, number];
  readonly firstTerm: number;
  readonly termCount: number;
}

/** As in products.wgsl. */
const TERMS_PER_GROUP = 64 * 256;
const TERMS_PER_PIECE = 64 * TERMS_PER_GROUP;

export class Multiplier {
  readonly pacer: Pacer;
  private readonly device: Device;

  constructor(device: Device) {
    this.device = device;
    this.pacer = new Pacer(device, TERMS_PER_PIECE);
  }

  /** One sum for each product. */
  async sums(products: readonly Product[], terms: GPUBuffer, cells: GPUBuffer): Promise<bigint[]> {
    const { device } = this;
    const pipeline = await device.pipeline(shader);
    const sums = device.buffer(8 * products.length);
    const pieces = products.flatMap(({ tables, firstTerm, termCount }, index) =>
      Array.from({ length: Math.ceil(termCount / TERMS_PER_PIECE) }, (_, piece) => {
        const work = Math.min(TERMS_PER_PIECE, termCount - piece * TERMS_PER_PIECE);
        return { record: [...tables, firstTerm + piece * TERMS_PER_PIECE, work, index, 0], work };
      }),
    );
    await this.pacer.run(pieces, (group) => {
      const across = Math.ceil(group.reduce((most, { work }) => Math.max(most, work), 0) / TERMS_PER_GROUP);
      device.dispatch(
        pipeline,
        group.map(({ record }) => record),
        [terms, cells, sums],
        across,
      );
    });
    const words = await device.read(sums);
    device.release(sums);
    return products.map((_, index) => (BigInt(words[2 * index + 1]) << 32n) | BigInt(words[2 * index]));
  }
}
