import { enter } from '../../../domain/core/commands.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import type { ComeAndGo, MatchProps } from '../../game-ui.ts';
import {
  isOpenToChanges,
  joinAlone,
  joinTeam,
  lowestScore,
  mayComeBack,
  maySitOut,
} from '../rules/come-and-go.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { type MolkkyState, sidesPlaying } from '../rules/state.ts';
import { nameOf } from './names.ts';

export function comeAndGo({ view, sides }: MatchProps<MolkkyState, MolkkyEntry>): ComeAndGo | null {
  const { state, setup, status } = view;
  if (status !== 'playing' || setup.fixture || !isOpenToChanges(state)) return null;
  const inTeams = setup.names || setup.sides.some(({ length }) => length > 1);
  const joins: ComeAndGo['joins'] = inTeams
    ? sidesPlaying(state).map((team) => ({
        label: t.joinTeam(nameOf(sides, team)),
        decide: (current, player) => joinTeam(current, player, team),
      }))
    : [...new Set([0, lowestScore(state)])].map((score) => ({
        label: score === 0 ? t.joinOnZero : t.joinLevel(score),
        decide: (current, player) => joinAlone(current, player, score),
      }));
  return {
    joins,
    changeFor(side, player) {
      const isOut = mayComeBack(state, side, player);
      if (!isOut && !maySitOut(state, side, player)) return null;
      const type = isOut ? 'comeBack' : 'sitOut';
      return { isOut, decide: (current) => enter(current, { type, side, player }) };
    },
  };
}
