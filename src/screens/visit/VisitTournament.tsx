import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { linkTournament, type PublicTournament } from '../../domain/tournaments/public.ts';
import { tournamentListText, tournamentPlayText, tournamentText } from '../../i18n/tournaments.ts';
import { visitText as t } from '../../i18n/visit.ts';
import { SubPage } from '../club/SubPage.tsx';
import { useMovingTimes } from '../tournaments/desk/expected-times.ts';
import { Rounds } from '../tournaments/play/Rounds.tsx';
import { SectionTabs, tabsOf } from '../tournaments/SectionTabs.tsx';
import { tournamentRoute } from '../tournaments/scope.ts';
import { Brackets } from '../tournaments/tables/Bracket.tsx';
import { Tables } from '../tournaments/tables/Tables.tsx';
import { joined, subtitleOf } from '../tournaments/words.ts';
import { Answered } from './Answered.tsx';
import { Overview } from './Overview.tsx';
import { peopleOf } from './scope.ts';

/** Named as the members' are, so that a shared address opens the same tab. */
const SECTIONS = { play: Overview, rounds: Rounds, bracket: Brackets, table: Tables };

function Tournament({ sent, section }: { sent: PublicTournament; section?: string }): JSX.Element {
  const scope = useMemo(
    () => ({ club: peopleOf(sent.people), view: linkTournament(sent) }),
    [sent],
  );
  useMovingTimes(scope.view);
  const { name } = sent.settings;
  const tabs = tabsOf(scope.view, SECTIONS);
  const current = tabs.find((tab) => tab === section) ?? 'play';
  const Section = SECTIONS[current];
  const heading = (
    <div class="min-w-0 grow">
      <h1 tabIndex={-1} class="font-bold text-2xl leading-tight sm:text-3xl">
        <bdi>{name}</bdi>
      </h1>
      <p class="text-muted text-sm leading-tight">
        {joined(tournamentText.statuses[sent.status], subtitleOf(sent))}
      </p>
    </div>
  );
  return (
    <SubPage title={name} back={tournamentRoute()} backLabel={tournamentText.all} heading={heading}>
      <SectionTabs view={scope.view} tabs={tabs} current={current} first={t.overview} />
      <Section scope={scope} />
      <LinkButton to={tournamentRoute(sent.id, 'display')} class="self-start">
        <Icon name="expand" />
        {tournamentPlayText.bigScreen}
      </LinkButton>
    </SubPage>
  );
}

export function VisitTournament({ id, section }: { id: string; section?: string }): JSX.Element {
  const missing = (
    <MessagePage icon="trophy" title={tournamentListText.missing} help={t.missingHelp}>
      <LinkButton to={tournamentRoute()} tone="accent">
        {tournamentText.all}
      </LinkButton>
    </MessagePage>
  );
  return (
    <Answered<PublicTournament> route={`/tournaments/${id}`} missing={missing}>
      {(sent) => <Tournament key={id} sent={sent} section={section} />}
    </Answered>
  );
}
