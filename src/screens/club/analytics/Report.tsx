import type { JSX } from 'preact';
import { DataTable } from '../../../components/DataTable.tsx';
import { hasDemo } from '../../../domain/club/club.ts';
import { rankings } from '../../../domain/club/rankings.ts';
import { titleOf } from '../../../games/registry.ts';
import { clubText, analyticsText as t } from '../../../i18n/club.ts';
import { formatDate } from '../../../i18n/format.ts';
import { missingText, punctuation } from '../../../i18n/play.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { ladderOf } from '../../../store/club/club.ts';
import { rankingColumns } from '../ranking-columns.tsx';
import type { ClubScope } from '../scope.ts';
import { chartSectionsOf } from './chart-sections.tsx';

/** The whole club on paper: for each game that it plays, the rankings and the charts. */
export function Report({ club, parts }: Pick<ClubScope, 'club' | 'parts'>): JSX.Element {
  return (
    <div class="club-report">
      <h1 class="font-bold text-2xl">{club.settings.name || clubText.title}</h1>
      <p>{t.report(formatDate(now()))}</p>
      {hasDemo(club) && <p class="font-bold">{clubText.demoNotice}</p>}
      {[...parts].map(([game, part]) => {
        const ladder = ladderOf(club, game);
        if (ladder.withheld)
          return <p key={game}>{punctuation.labelled(titleOf(game), missingText.withheld)}</p>;
        if (ladder.matches.length === 0) return null;
        return (
          <section key={game}>
            <h2 class="mt-4 font-bold text-xl">
              {titleOf(game)} · {clubText.games(ladder.matches.length)}
            </h2>
            <DataTable
              label={clubText.sections.rankings}
              columns={rankingColumns(game, part)}
              rows={rankings(club, ladder)}
              rowKey={({ member }) => member.id}
            />
            {chartSectionsOf(club, ladder).map(
              ({ title, note, chart, table }) =>
                chart && (
                  <article key={title}>
                    <h3 class="col-span-2 font-bold text-lg">{title}</h3>
                    <div class={table ? undefined : 'col-span-2'}>
                      {chart}
                      <p class="mt-2 text-sm">{note}</p>
                    </div>
                    {table}
                  </article>
                ),
            )}
          </section>
        );
      })}
    </div>
  );
}
