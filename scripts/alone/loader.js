function abort() {
  throw new Error("aborted");
}

export const load = async (bytes) => (await WebAssembly.instantiate(bytes, { env: { abort } })).instance.exports.count;
