/**
 * Resolves after the time, or as soon as the signal aborts.
 * @param {number} ms @param {AbortSignal} [signal]
 */
export function sleep(ms, signal) {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve(undefined);
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", done);
  });
}

/**
 * Repeats until the signal aborts.
 * @param {number} ms @param {AbortSignal} signal @param {() => unknown} action
 */
export async function every(ms, signal, action) {
  for (await sleep(ms, signal); !signal.aborted; await sleep(ms, signal)) {
    if (!document.hidden) await action();
  }
}
