/**
 * Lets the event loop take one turn, so that replies, timers and signals arrive. A timer would crawl in a hidden
 * tab, and Node takes up to 1,000 messages of one channel in the same turn, so this is a message on a new channel.
 */
export function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}
