/** Aborts at the first SIGINT or SIGTERM. If the process has not ended some time later, it is ended. */
export function stopSignal(graceMs = 25_000): AbortSignal {
  const stopping = new AbortController();
  let askedAt = 0;
  function stop(): void {
    // npm passes on a Ctrl-C that the terminal has already sent, so only a later one means "now".
    if (askedAt && Date.now() - askedAt > 1000) process.exit(130);
    askedAt ||= Date.now();
    stopping.abort();
    setTimeout(() => {
      console.error(`Work was still running after ${graceMs / 1000} s. It carries on at the next start.`);
      process.exit(1);
    }, graceMs).unref();
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return stopping.signal;
}
