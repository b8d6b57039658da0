import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './printable.css';

/** The last one registered is the one that prints: a dialog's before its screen's. */
const sources: { current: () => JSX.Element }[] = [];
const paper = document.createElement('div');
paper.className = 'printable';
paper.dataset.theme = 'yesim';

function prepare(): void {
  const source = sources.at(-1);
  if (!source) return;
  render(source.current(), paper);
  document.body.append(paper);
}

addEventListener('beforeprint', prepare);
// Safari on iOS prints without that event.
matchMedia('print').addEventListener('change', ({ matches }) => matches && prepare());

/** Says what goes on paper in place of the screen. It is drawn only when something is printed. */
export function usePrintable(content: () => JSX.Element): void {
  const source = useRef(content);
  source.current = content;
  useLayoutEffect(() => {
    sources.push(source);
    return () => {
      sources.splice(sources.indexOf(source), 1);
      // Not on afterprint, which Android sends before it has read the page.
      paper.remove();
    };
  }, []);
}

export function printNow(): void {
  prepare();
  print();
}
