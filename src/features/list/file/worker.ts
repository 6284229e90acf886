import { expose } from "comlink";
import { ListWriter, type Piece } from "../../../formats/list-writer.js";
import { formatNamed } from "../../../formats/registry.js";
import { outcomeOf } from "../../../runtime/outcome.js";
import type { FileApi } from "./api.js";
import { type Store, diskStore, memoryStore } from "./stores.js";

interface Sink {
  write(piece: Piece): void | Promise<void>;
  close(): Promise<Blob>;
}

function gzipInto(store: Store): Sink {
  const { readable, writable } = new CompressionStream("gzip");
  const stored = readable.pipeTo(new WritableStream({ write: (piece: Piece) => store.write(piece) }));
  // A failure of the store is the true cause when the stream then refuses a write.
  const blameStore = async (refusal: unknown): Promise<never> => {
    await stored;
    throw refusal;
  };
  stored.catch(() => {});
  const input = writable.getWriter();
  return {
    write: (piece) => input.write(piece.slice()).catch(blameStore),
    async close() {
      await Promise.all([input.close().catch(blameStore), stored]);
      return store.close();
    },
  };
}

let writer: ListWriter;
let store: Store;
let sink: Sink;

const api: FileApi = {
  open: ({ format, n, first, gzip, temporary }) =>
    outcomeOf(async () => {
      writer = new ListWriter(formatNamed(format), n, first);
      store = temporary === undefined ? memoryStore() : await diskStore(temporary);
      sink = gzip ? gzipInto(store) : store;
    }),
  add: (boards) =>
    outcomeOf(async () => {
      for (const piece of writer.write(boards)) await sink.write(piece);
      return store.bytes;
    }),
  finish: () =>
    outcomeOf(async () => {
      await sink.write(writer.end());
      return sink.close();
    }),
};
expose(api);
