import type { JSX } from 'preact';
import { useFlag } from '../../../components/use-flag.ts';
import { molkkyPlayText } from '../../../i18n/molkky.ts';
import type { BoardProps, Side } from '../../game-ui.ts';
import { type Advice, advise } from '../rules/coach.ts';
import type { MolkkyOptions } from '../rules/options.ts';
import type { MolkkyState } from '../rules/state.ts';
import { nameOf } from './names.ts';

const t = molkkyPlayText.advice;

/** Until the user has chosen, a family game goes without. */
export function useCoachFlag({ competition }: MolkkyOptions): ReturnType<typeof useFlag> {
  return useFlag('coach', competition === true);
}

function inWords(advice: Advice, sides: readonly Side[]): string {
  switch (advice.type) {
    case 'playSafe':
      return t.playSafe(advice.misses);
    case 'finish':
      return t.finish(advice.points);
    case 'setUp':
      return t.setUp(advice.least, advice.most, advice.from, advice.to);
    case 'aimFor':
      return t.aimFor(advice.from, advice.to);
    case 'threat':
      return t.threat(nameOf(sides, advice.side), advice.points);
  }
}

export function Coach({
  state,
  sides,
  lastRound,
}: BoardProps<MolkkyState> & { lastRound: boolean }): JSX.Element {
  const all = advise(state, lastRound);
  // Only the next opponent who can finish is named: the scoreboard shows the others.
  const threat = all.find(({ type }) => type === 'threat');
  const said = all.filter((advice) => advice.type !== 'threat' || advice === threat);
  return (
    <p
      data-coach
      role="note"
      aria-label={molkkyPlayText.coach}
      class="flex min-h-10 items-center rounded-lg border-accent border-l-4 bg-surface px-2 py-0.5 text-sm leading-tight lg:min-h-15"
    >
      {said.map((advice) => inWords(advice, sides)).join(' ') || t.highest}
    </p>
  );
}
