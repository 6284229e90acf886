// @module-tag gpu

import { afterAll, beforeAll, expect, test } from "vitest";
import { Batch } from "../../src/engines/split/gpu/batch.js";
import { GpuLayer } from "../../src/engines/split/gpu/gpu-layer.js";
import { Joiner } from "../../src/engines/split/gpu/joiner.js";
import { CommandStream } from "../../src/engines/split/gpu/command-stream.js";
import { Profile } from "../../src/engines/split/gpu/profile.js";
import { roomOf } from "../../src/engines/split/gpu/room.js";
import { ShaderSet } from "../../src/engines/split/gpu/shader-set.js";
import { resultWords } from "../../src/engines/split/gpu/shaders/layout.js";
import { SOFTWARE, openDevice } from "../support/gpu.js";
import { newKernel } from "../support/hosts.js";
import { cpuCells, sampleTable } from "../support/tables.js";

const kernel = newKernel();
const DENSE_UP_TO = { dense: 5, sparse: -1 };

let device;
beforeAll(async () => {
  device = await openDevice();
  // A table needs only some of its layer's shaders, so each is compiled when it is first awaited.
  const pipeline = device.pipeline.bind(device);
  // oxlint-disable-next-line unicorn/no-thenable
  device.pipeline = (code) => ({ then: (...handlers) => pipeline(code).then(...handlers) });
});
afterAll(() => device.destroy());

async function gpuCells({ layer: cpuLayer, colour, rows, layout, columnSets }, changes) {
  const tuning = { ...SOFTWARE, ...changes };
  const profile = new Profile();
  const layer = new GpuLayer(device, new ShaderSet(device, tuning), cpuLayer, tuning);
  const batch = new Batch(layer.stripeOf({ layer: cpuLayer, rank: cpuLayer.qFamilies.length - 1 }), tuning);
  batch.tableOf(colour, rows);
  const stream = new CommandStream(device, profile, tuning.dispatchMs);
  const [cells, results] = [stream.zeros("cells", layout.bytes), stream.zeros("results", 4 * resultWords(1))];
  await new Joiner(tuning, roomOf(device, tuning), profile).fill({ stream, layer, cells, results }, batch.joins);
  const words = await stream.read(cells, batch.cells);
  stream.release();
  return columnSets.map((columns) => words[layout.cellOf(columns) / 4]);
}

async function givesCpuTable(join, n, p, colour, columns, changes) {
  const table = sampleTable(n, p, colour, columns);
  const expected = cpuCells(kernel, table);
  expect(await gpuCells(table, { denseUpTo: DENSE_UP_TO[join], ...changes })).toEqual(expected);
  expect(new Set(expected).size).toBeGreaterThan(4);
}

test.each([
  ["sparse", 15, 3, 1, "all", {}],
  ["dense", 24, 7, 1, "few", {}],
])("the %s join gives the CPU's table at n = %i: layer %i, colour %i, %s columns", givesCpuTable);

test.each([
  ["dense", 12, 3, 0, "all", {}],
  ["sparse", 16, 4, 1, "all", {}],
  ["dense", 17, 4, 0, "all", {}],
  ["sparse", 24, 7, 0, "few", {}],
  ["dense", 29, 5, 0, "few", {}],
  ["sparse", 29, 6, 0, "few", { partEntries: 5000 }],
  ["sparse", 29, 7, 1, "few", {}],
  ["dense", 30, 10, 1, "few", {}],
  ["sparse", 30, 8, 1, "few", {}],
])("the %s join gives the CPU's table at n = %i: layer %i, colour %i, %s columns", { tags: "full" }, givesCpuTable);
