let awaited = false;
let navigated = false;

/** Every screen calls this once it is drawn, since its heading may have had to wait for data. */
export function focusHeading(): void {
  const lost = navigated && document.activeElement === document.body;
  const heading = (awaited || lost) && document.querySelector<HTMLElement>('h1');
  if (!heading) return;
  heading.focus({ preventScroll: true });
  awaited = false;
}

/** After a change of screen the focus goes to the new heading, where a reader would start. */
export function focusHeadingAfterNavigation(): void {
  awaited = navigated = true;
  focusHeading();
}
