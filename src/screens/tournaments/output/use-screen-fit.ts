import { useLayoutEffect } from 'preact/hooks';

const SCALES = [1, 0.93, 0.86, 0.79, 0.72, 0.65, 0.58, 0.5];

function fit(): void {
  const root = document.documentElement;
  for (const scale of SCALES) {
    root.style.setProperty('--fit', String(scale));
    if (root.scrollHeight <= root.clientHeight) return;
  }
}

/** After each render, sets `--fit` to the largest scale at which the page needs no scrolling. */
export function useScreenFit(): void {
  useLayoutEffect(() => {
    fit();
    addEventListener('resize', fit);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      removeEventListener('resize', fit);
      document.fonts.removeEventListener('loadingdone', fit);
      document.documentElement.style.removeProperty('--fit');
    };
  });
}
