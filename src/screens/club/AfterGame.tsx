import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { nightText as t } from '../../i18n/club.ts';
import { nightStore } from '../../store/club/night.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { RatingChanges } from './RatingChanges.tsx';
import { clubRoute } from './scope.ts';

/** The club's part of a winner card. */
export function AfterGame({ shown }: { shown: MatchDisplay }): JSX.Element {
  const { draw } = nightStore.getState();
  return (
    <>
      {draw?.tables.some(({ match }) => match === shown.view.id) && (
        <LinkButton to={clubRoute(draw.game, 'night')}>
          <Icon name="previous" />
          {t.backToDraw}
        </LinkButton>
      )}
      <RatingChanges shown={shown} />
    </>
  );
}
