import { useEffect, useRef } from 'preact/hooks';
import { useFlag } from '../../components/use-flag.ts';
import { language } from '../../i18n/language.ts';
import { punctuation } from '../../i18n/play.ts';
import { speak } from '../../platform/speech.ts';
import { headlineOf, type MatchDisplay } from '../match/match-display.ts';

export function useVoiceFlag(): ReturnType<typeof useFlag> {
  return useFlag('voice', false);
}

function announcementOf(shown: MatchDisplay): string {
  const { view, ui, sides } = shown;
  const step = view.steps.at(-1);
  const isNew = step?.id === view.match.events.length - 1;
  const headline = headlineOf(shown);
  return isNew ? punctuation.sentences([ui.speak(step, sides), headline]) : headline;
}

/** Speaks after each entry, undo or edit, but not on opening a game. */
export function useVoice(shown: MatchDisplay): void {
  const [on] = useVoiceFlag();
  const { latest } = shown.view.history;
  const moment = `${latest?.action.id} ${latest?.how}`;
  const spoken = useRef(moment);
  useEffect(() => {
    if (on && spoken.current !== moment && !document.hidden)
      speak(announcementOf(shown), language());
    spoken.current = moment;
  }, [moment]);
}
