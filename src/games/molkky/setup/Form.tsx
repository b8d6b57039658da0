import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../components/Icon.tsx';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { molkkySetupText as t } from '../../../i18n/molkky.ts';
import { useStore } from '../../../store/use-store.ts';
import type { SetupFormProps } from '../../game-setup.ts';
import type { MolkkyOptions } from '../rules/options.ts';
import {
  allowsNeverOut,
  handicapOf,
  type MolkkyChoices,
  withHandicap,
  withNeverOut,
} from './choices.ts';
import { HouseRules } from './HouseRules.tsx';
import { allNamedRules, findNamed } from './named-rules.ts';
import { isHandicap } from './problems.ts';
import { RemovedRules, SaveRules } from './SaveRules.tsx';
import { savedRulesStore } from './saved-rules.ts';

interface FoldProps {
  title: string;
  openAtFirst: boolean;
  children: ComponentChildren;
}

function Fold({ title, openAtFirst, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(openAtFirst);
  return (
    <details
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      class="group rounded-xl border border-muted/40 px-3"
    >
      <summary class="flex min-h-11 cursor-pointer list-none items-center justify-between font-bold [&::-webkit-details-marker]:hidden">
        {title}
        <Icon name="next" class="size-4 text-muted group-open:rotate-90" />
      </summary>
      <div class="grid grid-cols-1 gap-2 pb-3">{children}</div>
    </details>
  );
}

function Handicaps({ choices, sides, onChange }: SetupFormProps<MolkkyChoices>): JSX.Element {
  return (
    <Fold title={t.handicaps} openAtFirst={sides.some((side) => handicapOf(choices, side) > 0)}>
      <p class="text-muted text-sm">{sides.length > 0 ? t.handicapHelp : t.handicapNeedsPlayers}</p>
      {sides.map((side, number) => {
        const points = handicapOf(choices, side);
        return (
          <NumberRow
            key={number}
            label={t.startsOn(side.name)}
            placeholder="0"
            value={points === 0 ? null : points}
            invalid={!isHandicap(points, choices.options)}
            onChange={(value) => onChange(withHandicap(choices, side, value ?? 0))}
          />
        );
      })}
    </Fold>
  );
}

function NeverOut({ choices, sides, onChange }: SetupFormProps<MolkkyChoices>): JSX.Element {
  const { neverOut = [] } = choices;
  return (
    <Fold
      title={t.children}
      openAtFirst={sides.some(({ players }) => players.some((id) => neverOut.includes(id)))}
    >
      <p class="text-muted text-sm">{t.childrenHelp}</p>
      {sides.flatMap(({ players, names }) =>
        players.map((id, seat) => (
          <Switch
            key={id}
            label={t.neverOut(names?.[seat] ?? '')}
            checked={neverOut.includes(id)}
            onChange={(on) =>
              onChange(
                withNeverOut(
                  choices,
                  on ? [...neverOut, id] : neverOut.filter((other) => other !== id),
                ),
              )
            }
          />
        )),
      )}
    </Fold>
  );
}

export function Form(props: SetupFormProps<MolkkyChoices>): JSX.Element {
  const { choices, onChange } = props;
  const { options } = choices;
  const saved = useStore(savedRulesStore, (state) => state.saved);
  const all = allNamedRules(saved);
  const current = findNamed(saved, options);
  const setOptions = (next: MolkkyOptions): void => onChange({ ...choices, options: next });
  return (
    <>
      <Radios
        label={t.rules}
        items={all.map(({ name, detail }) => ({ value: name, label: name, detail }))}
        value={current?.name ?? null}
        onPick={(picked) => setOptions(all.find(({ name }) => name === picked)?.options ?? options)}
      />
      <Fold title={t.houseRules} openAtFirst={!current}>
        <HouseRules options={options} onChange={setOptions} />
        <SaveRules options={options} current={current} />
      </Fold>
      <RemovedRules />
      {!props.rulesOnly && options.match?.type !== 'molkkout' && <Handicaps {...props} />}
      {!props.rulesOnly && props.sides.length > 0 && allowsNeverOut(options) && (
        <NeverOut {...props} />
      )}
    </>
  );
}
