import type { JSX } from 'preact';
import { EmptyState } from '../../../components/Page.tsx';
import { hasEnded } from '../../../domain/club/summary.ts';
import { titleOf } from '../../../games/registry.ts';
import { clubText, resultText as t } from '../../../i18n/club.ts';
import { GamePicker } from '../GamePicker.tsx';
import type { ScopeProps } from '../scope.ts';
import { Timeline } from './Timeline.tsx';

export function Results({ scope }: ScopeProps): JSX.Element {
  const { club, game } = scope;
  const picker = <GamePicker scope={scope} />;
  if (club.matches.some((match) => match.game === game && hasEnded(match)))
    return <Timeline club={club} fixed={{ game, picker }} />;
  return (
    <>
      {picker}
      <EmptyState icon="trophy" title={t.none(titleOf(game))} help={clubText.noGamesHelp} />
    </>
  );
}
