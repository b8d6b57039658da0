import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { IconDisc } from '../../components/IconDisc.tsx';
import { EmptyState } from '../../components/Page.tsx';
import { Paged } from '../../components/Paged.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { activityOf, type ImportMade } from '../../domain/club/activity.ts';
import { effectsOf } from '../../domain/records/import-log.ts';
import { authorOf } from '../../domain/records/sync/authors.ts';
import { clubText as t } from '../../i18n/club.ts';
import { formatDate, formatTime } from '../../i18n/format.ts';
import { syncText } from '../../i18n/sync.ts';
import { dayOf } from '../../platform/calendar.ts';
import { href } from '../../platform/paths.ts';
import { clubDatabase } from '../../platform/space.ts';
import { readKind } from '../../store/saving/reading.ts';
import { storage } from '../../store/storage.ts';
import { readAuthors } from '../../sync/state.ts';
import { authorName } from '../court/author-name.ts';
import { describeActivity } from './activity-words.ts';
import type { ScopeProps } from './scope.ts';

const PAGE_SIZE = 30;

async function importsMade(): Promise<ImportMade[]> {
  return (await readKind('import')).logs.map((log) => ({
    ...effectsOf(log),
    id: log.id,
    undoneAt: log.events.find(({ type }) => type === 'undone')?.at,
  }));
}

export function Activity({ scope: { club } }: ScopeProps): JSX.Element | null {
  const imports = useLoaded(() => importsMade().catch(() => []), [club]);
  const authors = useLoaded(
    () => (clubDatabase ? readAuthors(storage).catch(() => undefined) : undefined),
    [club],
  );
  const feed = useMemo(() => imports && activityOf(club, imports), [club, imports]);
  if (!feed) return null;
  if (feed.length === 0) return <EmptyState icon="clock" title={t.empty} help={t.emptyHelp} />;
  return (
    <Paged label={t.sections.activity} items={feed} size={PAGE_SIZE}>
      {(page) => (
        <>
          {[...new Set(page.map(({ at }) => dayOf(at)))].map((day) => {
            const ofDay = page.filter(({ at }) => dayOf(at) === day);
            return (
              <Fragment key={day}>
                <h2 class="club-day">{formatDate(ofDay[0]?.at ?? 0)}</h2>
                <ul class="club-list">
                  {ofDay.map((activity, position) => {
                    const { icon, text, detail, to } = describeActivity(club, activity);
                    const author = authors && authorOf(activity, authors);
                    return (
                      <li key={position}>
                        <a href={href(to)}>
                          <IconDisc name={icon} />
                          <span class="min-w-0 grow">
                            <b class="block font-semibold">{text}</b>{' '}
                            <span class="line-clamp-4 text-muted text-sm lg:line-clamp-none">
                              {detail}
                            </span>
                            {author && (
                              <span class="block text-muted text-sm">
                                {syncText.by(authorName(club, author))}
                              </span>
                            )}
                          </span>{' '}
                          <span class="shrink-0 text-muted text-sm tabular-nums">
                            {formatTime(activity.at)}
                          </span>
                        </a>
                      </li>
                    );
                  })}
                </ul>
              </Fragment>
            );
          })}
        </>
      )}
    </Paged>
  );
}
