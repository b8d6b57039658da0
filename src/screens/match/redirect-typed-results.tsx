import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { isTypedIn } from '../../domain/club/revisions.ts';
import { href } from '../../platform/paths.ts';
import type { MatchDisplay } from './match-display.ts';

type Screen = ComponentType<{ shown: MatchDisplay }>;

/** For a screen that shows a board. A result that was typed in has none, and opens its replay. */
export function redirectTypedResults(Board: Screen): Screen {
  return ({ shown }): JSX.Element | null => {
    const { route } = useLocation();
    const typedIn = isTypedIn(shown.view);
    useLayoutEffect(() => {
      if (typedIn) route(href(`/replay/${shown.view.id}`), true);
    }, [typedIn]);
    return typedIn ? null : <Board shown={shown} />;
  };
}
