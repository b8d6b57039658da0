/** A hidden page paints nothing, so there it waits only this long. */
const AT_MOST_MS = 100;

/** Resolves once the next frame has been drawn. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, AT_MOST_MS);
  });
}
