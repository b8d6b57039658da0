/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  let wanted = true;
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  const acquire = (): void => {
    lock = lock.then((held) => {
      if (!wanted || document.visibilityState !== 'visible') return held;
      if (held && !held.released) return held;
      return navigator.wakeLock?.request('screen').catch(() => undefined);
    });
  };
  // The browser releases the lock whenever the page is hidden, and Safari grants it only after a tap.
  document.addEventListener('visibilitychange', acquire);
  document.addEventListener('click', acquire);
  acquire();

  return () => {
    wanted = false;
    document.removeEventListener('visibilitychange', acquire);
    document.removeEventListener('click', acquire);
    void lock.then((held) => held?.release());
  };
}
