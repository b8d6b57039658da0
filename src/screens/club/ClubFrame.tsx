import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Page } from '../../components/Page.tsx';
import { SheetLinks } from '../../components/SheetLinks.tsx';
import { showToast } from '../../components/Toast.tsx';
import { isEmpty } from '../../domain/club/club.ts';
import { clubText as t } from '../../i18n/club.ts';
import { href } from '../../platform/paths.ts';
import { clubDatabase } from '../../platform/space.ts';
import { addDemo } from '../../store/club/demo.ts';
import { ClubNotices } from './ClubNotices.tsx';
import { clubRoute, type ScopeProps } from './scope.ts';

export type SectionName = keyof typeof t.sections;

function EmptyClub({ scope: { parts } }: ScopeProps): JSX.Element {
  const [adding, setAdding] = useState(false);
  const add = async (): Promise<void> => {
    setAdding(true);
    const plays = new Map([...parts].map(([game, { demo }]) => [game, demo]));
    if (!(await addDemo(t.demoNames, plays)).ok) showToast(t.demoFailed);
    setAdding(false);
  };
  return (
    <Invitation title={t.empty} help={t.emptyHelp}>
      <LinkButton to="/">{t.play}</LinkButton>
      {!clubDatabase && (
        <Button data-once disabled={adding} onClick={add}>
          {adding ? t.addingDemo : t.tryDemo}
        </Button>
      )}
    </Invitation>
  );
}

interface ClubFrameProps extends ScopeProps {
  section: SectionName;
  children: ComponentChildren;
}

/** The heading, the tabs and the notices around each of the club's sections. */
export function ClubFrame({ scope, section, children }: ClubFrameProps): JSX.Element {
  const { club, game } = scope;
  const tabs = useRef<HTMLElement>(null);
  // The tabs scroll on a narrow phone. Not scrollIntoView, which would also move the page.
  useLayoutEffect(() => {
    const current = tabs.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    const frame = tabs.current?.getBoundingClientRect();
    if (current && frame && current.right > frame.right)
      tabs.current?.scrollBy(current.right - frame.right, 0);
  }, [section]);
  const actions = (
    <div class="club-actions">
      <LinkButton to={clubRoute(game, 'night')}>{t.night}</LinkButton>
      <LinkButton to={clubRoute(game, 'record')} tone="accent">
        <Icon name="plus" class="size-4 max-[24rem]:hidden" />
        {t.record}
      </LinkButton>
    </div>
  );
  // Players and seasons can be added to an empty club, and its feed is the way back to what was deleted.
  const showsEmpty = isEmpty(club) && !['players', 'seasons', 'activity'].includes(section);
  return (
    <Page title={club.settings.name || t.title} actions={actions}>
      <nav ref={tabs} aria-label={t.title} class="club-tabs">
        {Object.entries(t.sections).map(([name, label]) => (
          <a
            key={name}
            href={href(name === 'rankings' ? clubRoute(game) : clubRoute(game, name))}
            aria-current={name === section ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <ClubNotices club={club} />
      {showsEmpty ? <EmptyClub scope={scope} /> : children}
      <SheetLinks quiet />
    </Page>
  );
}
