import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../components/Button.tsx';
import { usePrintable } from '../../components/use-printable.tsx';
import { fixtureById } from '../../domain/tournaments/view.ts';
import { tournamentPlayText as t, tournamentText } from '../../i18n/tournaments.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { SubPage } from '../club/SubPage.tsx';
import { CardsDialog } from './desk/CardsDialog.tsx';
import { CheckIn } from './desk/CheckIn.tsx';
import { useMovingTimes } from './desk/expected-times.ts';
import { Entrants } from './entrants/Entrants.tsx';
import { SettingsDialog } from './form/SettingsDialog.tsx';
import { Menu, type TournamentOverlay } from './Menu.tsx';
import { PrintDialog, Report } from './output/Print.tsx';
import { ShareResults } from './output/ShareResults.tsx';
import { Disputes } from './play/Disputes.tsx';
import { FixtureDialog } from './play/FixtureDialog.tsx';
import { Play } from './play/Play.tsx';
import { Rounds } from './play/Rounds.tsx';
import { type SectionName, SectionTabs, tabsOf } from './SectionTabs.tsx';
import { type GameParts, type ScopeProps, type SectionProps, tournamentRoute } from './scope.ts';
import { Analytics } from './tables/Analytics.tsx';
import { Brackets } from './tables/Bracket.tsx';
import { Tables } from './tables/Tables.tsx';
import { Ties } from './tables/Ties.tsx';
import { UndoOffer } from './UndoOffer.tsx';
import { joined, subtitleOf } from './words.ts';

const SECTIONS: Record<SectionName, ComponentType<SectionProps>> = {
  play: Play,
  rounds: Rounds,
  bracket: Brackets,
  table: Tables,
  entrants: Entrants,
  analytics: Analytics,
};

interface TournamentProps extends ScopeProps {
  game: GameParts;
  section: string;
}

export function Tournament({ scope, game, section }: TournamentProps): JSX.Element {
  const { view } = scope;
  const { name } = view.settings;
  const [overlay, setOverlay] = useState<TournamentOverlay | null>(null);
  const [openId, setOpenId] = useState<string | null>(null);
  usePrintable(() => <Report scope={scope} />);
  useMovingTimes(view);

  const tabs = tabsOf(view, SECTIONS);
  const current = tabs.find((tab) => tab === section) ?? 'play';
  const isCheckIn = useIsOrganiser() && section === 'check-in' && view.status === 'planned';
  const Section = isCheckIn ? CheckIn : SECTIONS[current];
  const opened = openId === null ? undefined : fixtureById(view, openId);
  const close = (): void => setOverlay(null);

  const heading = (
    <>
      <div class="min-w-0 grow">
        <h1 tabIndex={-1} class="font-bold text-2xl leading-tight sm:text-3xl">
          <bdi>{name}</bdi>
        </h1>
        <p class="text-muted text-sm leading-tight">
          {joined(view.archived && tournamentText.statuses.archived, subtitleOf(view))}
        </p>
      </div>
      <IconButton
        icon="more"
        tone="plain"
        label={t.menu}
        class="shrink-0"
        onClick={() => setOverlay('menu')}
      />
    </>
  );
  return (
    <SubPage title={name} back={tournamentRoute()} backLabel={tournamentText.all} heading={heading}>
      <SectionTabs view={view} tabs={tabs} current={current} />
      <UndoOffer tournament={view.id} />
      <Disputes scope={scope} />
      {(current === 'play' || current === 'table') && (
        <Ties scope={scope} game={game} all={current === 'table'} />
      )}
      <Section scope={scope} game={game} onOpen={({ id }) => setOpenId(id)} />
      {opened && <FixtureDialog scope={scope} fixture={opened} onClose={() => setOpenId(null)} />}
      {overlay === 'menu' && <Menu scope={scope} game={game} onOpen={setOverlay} />}
      {overlay === 'settings' && <SettingsDialog scope={scope} game={game} onClose={close} />}
      {overlay === 'print' && <PrintDialog scope={scope} onClose={close} />}
      {overlay === 'cards' && <CardsDialog scope={scope} onClose={close} />}
      {overlay === 'share' && <ShareResults scope={scope} onClose={close} />}
    </SubPage>
  );
}
