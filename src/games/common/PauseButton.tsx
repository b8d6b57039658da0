import type { JSX } from 'preact';
import { ToolButton } from '../../components/Button.tsx';
import { type MatchDecision, togglePause } from '../../domain/core/commands.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import { matchText as t } from '../../i18n/play.ts';

interface PauseButtonProps {
  paused: boolean;
  act: (decide: (view: MatchView) => MatchDecision) => unknown;
}

export function PauseButton({ paused, act }: PauseButtonProps): JSX.Element {
  return (
    <ToolButton
      data-once
      icon={paused ? 'play' : 'pause'}
      label={paused ? t.resume : t.pause}
      tone={paused ? 'accent' : 'plain'}
      onClick={() => act(togglePause)}
    />
  );
}
