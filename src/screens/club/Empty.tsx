import type { JSX } from 'preact';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { EmptyState } from '../../components/Page.tsx';
import { titleOf } from '../../games/registry.ts';
import { clubText as t } from '../../i18n/club.ts';

export function NoGames({ game }: { game: string }): JSX.Element {
  return <Invitation title={t.noGames(titleOf(game))} help={t.noGamesHelp} />;
}

export function NobodyFound(): JSX.Element {
  return <EmptyState icon="sliders" title={t.nobodyFound} help={t.nobodyFoundHelp} />;
}
