import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Avatar } from '../../../components/Avatar.tsx';
import { Button } from '../../../components/Button.tsx';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { enter } from '../../../domain/core/commands.ts';
import { euchreText as t } from '../../../i18n/other-games.ts';
import { vibrate } from '../../../platform/haptics.ts';
import type { PadSlots } from '../../game-ui.ts';
import type { EuchreCommand } from '../rules/entries.ts';
import { pairAt, partnerAt, SEATS, seatAfter } from '../rules/seats.ts';
import { HandKeys } from './HandKeys.tsx';
import { type EuchrePlayProps, nameAt, progress } from './words.ts';

export function Pad({ view, sides, act, ...slots }: EuchrePlayProps & PadSlots): JSX.Element {
  const { state } = view;
  const locked = Boolean(slots.banner);
  const lastHand = 'hands' in state.options && state.hands + 1 >= state.options.hands;
  const dealer = sides[pairAt(state.dealer)]?.avatars[partnerAt(state.dealer)];
  const position = view.match.events.length;
  // Kept with its position, so that one hand's makers never carry over to another.
  const [picked, setPicked] = useState<{ position: number; makers: number } | null>(null);
  const makers = picked?.position === position ? picked.makers : null;
  const [choosingDealer, setChoosingDealer] = useState(false);

  const play = (command: EuchreCommand): void => act((current) => enter(current, command));
  const pickMakers = (side: number): void => {
    vibrate('tap');
    setPicked({ position, makers: side });
  };
  const giveDeal = (seat: number): void => {
    if (seat !== state.dealer) play({ type: 'changeDealer', seat });
    setChoosingDealer(false);
  };

  return (
    <>
      <div class="game-status">
        {slots.lastEvent}
        {slots.tools}
      </div>
      <div class="game-entry">
        {slots.banner || (
          <div class="flex items-center gap-2.5 px-1 leading-tight">
            {dealer && <Avatar person={dealer} />}
            <div class="min-w-0 flex-1">
              <p class="truncate font-bold text-xl leading-6">
                {t.deals(nameAt(sides, state.dealer))}
              </p>
              <p class="truncate text-muted text-sm">
                {progress(state)} · {makers === null ? t.pickMakers : t.pickResult}
              </p>
            </div>
            {!lastHand && (
              <p class="max-w-[25%] text-right text-muted text-sm leading-tight">
                {t.nextDealer}{' '}
                <b class="block truncate text-ink">{nameAt(sides, seatAfter(state.dealer))}</b>
              </p>
            )}
          </div>
        )}
        <div class="grid grid-cols-1 gap-[clamp(6px,1.4dvh,14px)]">
          <HandKeys
            sides={sides}
            makers={makers}
            disabled={locked}
            onMakers={pickMakers}
            asksLoner={state.options.loners}
            onResult={(hand) => play({ type: 'scoreHand', ...hand })}
          />
          <div class="grid h-[clamp(2.75rem,7.2dvh,4.25rem)] grid-cols-2 gap-[clamp(4px,.85dvh,8px)]">
            {slots.undo}
            <Button disabled={locked} onClick={() => setChoosingDealer(true)}>
              <Icon name="shuffle" />
              {t.dealer}
            </Button>
          </div>
        </div>
      </div>
      {choosingDealer && !locked && (
        <Dialog title={t.whoDeals} onClose={() => setChoosingDealer(false)}>
          <p class="text-muted">{t.dealerHelp}</p>
          {SEATS.map((seat) => (
            <Choice
              key={seat}
              label={nameAt(sides, seat)}
              detail={t.seat(seat + 1, t.pairs[pairAt(seat)] ?? '')}
              onClick={() => giveDeal(seat)}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
