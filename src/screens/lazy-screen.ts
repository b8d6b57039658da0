import type { ComponentType } from 'preact';
import { lazy } from 'preact-iso';
import { onceTranslated } from '../i18n/load.ts';
import { Broken } from './Broken.tsx';

/** preact-iso would wait for ever on a screen that fails to load. */
export function lazyScreen<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> & { preload(): Promise<unknown> } {
  return lazy(() =>
    onceTranslated(load).catch(() => ({ default: Broken as ComponentType<Props> })),
  );
}
