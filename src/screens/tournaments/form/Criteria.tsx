import type { JSX } from 'preact';
import { IconButton } from '../../../components/Button.tsx';
import {
  PLAYER_TIE_BREAKS,
  TIE_BREAKS,
  type TieBreak,
} from '../../../domain/club/tournament-defaults.ts';
import { moved } from '../../../domain/core/order.ts';
import { tournamentFormText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { Tick } from '../../club/Tick.tsx';
import '../../club/club.css';
import './fields.css';

interface CriteriaProps {
  value: readonly TieBreak[];
  /** Everybody enters alone, so that there are more to choose from. */
  ofPlayers?: boolean;
  onChange: (criteria: TieBreak[]) => void;
}

/** The tie-breaks: ticked ones count, from the top. One always stays. */
export function Criteria({ value, ofPlayers, onChange }: CriteriaProps): JSX.Element {
  const left: readonly TieBreak[] = ofPlayers ? value : [...value, ...PLAYER_TIE_BREAKS];
  const unused = TIE_BREAKS.filter((criterion) => !left.includes(criterion));
  const toggle = (criterion: TieBreak, on: boolean): void => {
    const next = on ? [...value, criterion] : value.filter((other) => other !== criterion);
    onChange(next.length > 0 ? next : [...value]);
  };
  return (
    <details class="tournament-fold">
      <summary>{t.criteria}</summary>
      <p class="text-muted text-sm">{t.criteriaHelp}</p>
      <ol>
        {[...value, ...unused].map((criterion, index) => (
          <li key={criterion} class="flex items-center justify-between">
            <Tick checked={index < value.length} onChange={(on) => toggle(criterion, on)}>
              {tournamentText.criteria[criterion]}
            </Tick>
            {index > 0 && index < value.length && (
              <IconButton
                icon="previous"
                class="tournament-up"
                label={t.moveUp(tournamentText.criteria[criterion])}
                onClick={() => onChange(moved(value, index, index - 1))}
              />
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}
