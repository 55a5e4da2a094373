/**
 * Gives a new worker one request, and waits for its one reply. The worker ends with the reply, with
 * an error or when `signal` aborts, so a worker that has failed is never asked again.
 */
export async function askWorker<Reply>(
  worker: Worker,
  request: unknown,
  signal: AbortSignal,
): Promise<Reply> {
  try {
    signal.throwIfAborted();
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        // A script that does not load gives an event with no message.
        const message = event.message || "its worker could not be loaded";
        reject(new Error(message.replace(/^(Uncaught )?(Error: )?/, "")));
      };
      signal.addEventListener("abort", () => reject(signal.reason as Error));
      worker.postMessage(request);
    });
  } finally {
    worker.terminate();
  }
}
