import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { euchreText as t } from '../../../i18n/other-games.ts';
import type { Side } from '../../game-ui.ts';
import {
  HAND_RESULTS,
  type HandResult,
  type HandScore,
  POINTS,
  scorerOf,
} from '../rules/entries.ts';
import { Tricks } from './Tricks.tsx';
import '../../common/keys.css';
import './hand-keys.css';

interface HandKeysProps {
  sides: readonly Side[];
  makers: number | null;
  disabled?: boolean;
  /** Whether a hand that is won alone takes a third tap, for who won it. */
  asksLoner?: boolean;
  onMakers: (makers: number) => void;
  onResult: (hand: HandScore) => void;
}

/** Two taps a hand: who made trumps, and how it went. */
export function HandKeys({
  sides,
  makers,
  disabled,
  asksLoner,
  onMakers,
  onResult,
}: HandKeysProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const score = (hand: HandScore): void => {
    const isOpen = asksLoner === true && hand.result === 'alone' && hand.loner === undefined;
    setAsking(isOpen);
    if (!isOpen) onResult(hand);
  };
  const scorers = (result: HandResult): string =>
    makers === null ? '' : (t.pairs[scorerOf({ type: 'played', makers, result })] ?? '');
  return (
    <>
      <div class="hand-keys">
        <fieldset aria-label={t.makers}>
          {t.pairs.map((pair, side) => (
            <button
              key={pair}
              type="button"
              aria-pressed={makers === side}
              disabled={disabled}
              onClick={() => onMakers(side)}
              class="key hand-pair"
            >
              <Faces people={sides[side]?.avatars ?? []} />
              {pair} <small>{sides[side]?.name}</small>
            </button>
          ))}
        </fieldset>
        <fieldset aria-label={t.result} class="row-span-2">
          {HAND_RESULTS.map((result) => (
            <button
              key={result}
              type="button"
              data-once
              data-effect={result === 'euchred' ? 'danger' : undefined}
              disabled={disabled || makers === null}
              onClick={() => makers !== null && score({ makers, result })}
              class="key hand-result"
            >
              <Tricks result={result} />
              {t.results[result]} <small>{t.gain(POINTS[result], scorers(result))}</small>
            </button>
          ))}
        </fieldset>
      </div>
      {isAsking && makers !== null && !disabled && (
        <Dialog title={t.whoAlone} onClose={() => setAsking(false)}>
          {sides[makers]?.players.slice(0, 2).map((name, loner) => (
            <Choice
              key={loner}
              label={name}
              onClick={() => score({ makers, result: 'alone', loner })}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
