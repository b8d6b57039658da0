import type { ComponentChildren, JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { phaseOf, type SeasonHeading } from '../../domain/seasons/table.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { now } from '../../store/clock-and-ids.ts';
import { SubPage } from '../club/SubPage.tsx';
import { clubRoute } from '../club/scope.ts';
import { joined } from '../tournaments/words.ts';
import { subtitleOf } from './words.ts';

interface SeasonFrameProps {
  season: SeasonHeading;
  /** Beside the heading. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** The heading of a season's page. */
export function SeasonFrame({ season, action, children }: SeasonFrameProps): JSX.Element {
  const heading = (
    <>
      <div class="min-w-0 grow">
        <h1 tabIndex={-1} class="font-bold text-2xl leading-tight sm:text-3xl">
          <bdi>{season.name}</bdi>
        </h1>
        <p class="text-muted text-sm leading-tight">
          {joined(t.phases[phaseOf(season, now())], subtitleOf(season))}
        </p>
      </div>
      {action}
    </>
  );
  return (
    <SubPage
      title={season.name}
      back={clubRoute(season.game, 'seasons')}
      backLabel={t.all}
      heading={heading}
    >
      {children}
    </SubPage>
  );
}

export function NoSeason(): JSX.Element {
  return (
    <MessagePage icon="trophy" title={t.missing} help={t.missingHelp}>
      <LinkButton to="/club/seasons" tone="accent">
        {t.all}
      </LinkButton>
    </MessagePage>
  );
}
