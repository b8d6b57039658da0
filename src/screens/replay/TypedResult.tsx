import type { JSX } from 'preact';
import { CARD, useTitle } from '../../components/Page.tsx';
import { usePrintable } from '../../components/use-printable.tsx';
import { formatDate } from '../../i18n/format.ts';
import { matchText } from '../../i18n/play.ts';
import { replayText as t } from '../../i18n/results.ts';
import { lengthOf } from '../match/match-display.ts';
import { Places } from '../match/Places.tsx';
import { PrintedSheets } from '../share/PrintedSheets.tsx';
import { ShareButton } from '../share/ShareButton.tsx';
import type { ReplayProps } from './props.ts';
import { ResultBanner } from './ResultBanner.tsx';

/** Shown in place of the replay of a match that has no moves to play back. */
export function TypedResult({ shown, players, children }: ReplayProps): JSX.Element {
  const { view, ui } = shown;
  useTitle(t.result);
  usePrintable(() => <PrintedSheets games={[shown]} />);
  const details = [ui.title, formatDate(view.setup.playedAt), lengthOf(shown)];
  return (
    <div class="mx-auto grid w-full max-w-6xl grid-cols-1 gap-3 px-3 pt-1 pb-8 sm:px-5 md:grid-cols-2">
      <ResultBanner shown={shown}>
        <p class="text-muted text-sm">
          {[...details, ...(view.rated ? [] : [matchText.unrated])].join(' · ')}
        </p>
      </ResultBanner>
      <div class="grid grid-cols-1 gap-3">
        <section class={CARD}>
          <Places shown={shown} large />
        </section>
        <div class="flex flex-wrap gap-1.5 *:grow">
          <ShareButton games={[shown]} players={players} />
          {children}
        </div>
      </div>
    </div>
  );
}
