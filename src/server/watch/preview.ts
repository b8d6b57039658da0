import { foldWith } from '../../domain/core/fold.ts';
import { namesInMatch } from '../../domain/core/identity.ts';
import { byId } from '../../domain/records/kinds.ts';
import type { Watched } from '../../domain/records/sync/watching.ts';
import { isolate } from '../../i18n/isolate.ts';
import type { Preview } from '../pages.ts';
import { joined, type Subject, TEXTS } from '../public/previews.ts';
import { rulesFor } from '../rules.ts';

/** A chat keeps its preview, so only a final score is in it. */
export function watchPreview({ clubName, language }: Subject, watched: Watched): Preview {
  const t = TEXTS[language].previewText;
  const { setup, status, outcome } = foldWith(rulesFor, { id: watched.id, events: watched.events });
  const sides = namesInMatch(byId(watched.players), setup.sides).map((names, side) =>
    isolate(setup.names?.[side] ?? names.map((name) => name ?? '?').join(' & ')),
  );
  const score = status === 'finished' && outcome.scores.join('–');
  return {
    title: joined(sides.join(' – '), clubName),
    description: joined(status === 'playing' && t.watchLive, t.games[setup.game], score),
  };
}
