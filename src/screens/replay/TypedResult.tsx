import type { JSX } from 'preact';
import { CARD, useTitle } from '../../components/Page.tsx';
import { usePrintable } from '../../components/use-printable.tsx';
import { formatDate } from '../../i18n/format.ts';
import { matchText } from '../../i18n/play.ts';
import { replayText as t } from '../../i18n/results.ts';
import { ExclusionNote } from '../match/ExclusionNote.tsx';
import { headlineOf, lengthOf } from '../match/match-display.ts';
import { Places } from '../match/Places.tsx';
import { PrintedSheets } from '../share/PrintedSheets.tsx';
import { ShareButton } from '../share/ShareButton.tsx';
import type { ReplayProps } from './props.ts';

/** Shown in place of the replay of a match that has no moves to play back. */
export function TypedResult({ shown, players, children }: ReplayProps): JSX.Element {
  const { view, ui } = shown;
  useTitle(t.result);
  usePrintable(() => <PrintedSheets games={[shown]} />);
  const details = [ui.title, formatDate(view.setup.playedAt), lengthOf(shown)];
  return (
    <div class="mx-auto w-full max-w-xl px-3 pt-1 pb-8">
      <section class={`${CARD} flex flex-col gap-4`}>
        <div>
          <h1 tabIndex={-1} class="font-bold text-2xl leading-tight">
            {headlineOf(shown)}
          </h1>
          <p class="text-muted text-sm">
            {[...details, ...(view.rated ? [] : [matchText.unrated])].join(' · ')}
          </p>
          <ExclusionNote shown={shown} />
        </div>
        <Places shown={shown} large />
        <div class="flex flex-wrap gap-1.5 *:grow">
          <ShareButton games={[shown]} players={players} />
          {children}
        </div>
      </section>
    </div>
  );
}
