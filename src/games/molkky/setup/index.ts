import { molkkySetupText as t } from '../../../i18n/molkky.ts';
import type { GameSetup } from '../../game-setup.ts';
import { isRatedByDefault, PRESETS } from '../rules/presets.ts';
import { type MolkkyChoices, optionsFor, readChoices } from './choices.ts';
import { Form } from './Form.tsx';
import { handicapQuestion } from './handicap-question.ts';
import { describeOptions, findNamed } from './named-rules.ts';
import { problemWith } from './problems.ts';
import { savedRulesStore } from './saved-rules.ts';

/** More than these would not fit in the summary. */
const HANDICAPS_NAMED = 2;

export const setup: GameSetup<MolkkyChoices> = {
  read: readChoices,
  preset(name) {
    const options = new Map(Object.entries(PRESETS)).get(name);
    return options ? { options, handicaps: [] } : null;
  },
  summary(choices, sides) {
    const named = findNamed(savedRulesStore.getState().saved, choices.options);
    const rules = named?.name ?? describeOptions(choices.options);
    const starts = (optionsFor(choices, sides).handicaps ?? []).flatMap((points, side) =>
      points > 0 ? t.headStart(sides[side]?.name ?? '', points) : [],
    );
    const spared = (optionsFor(choices, sides).neverOut ?? []).flatMap((seats, side) =>
      seats.map((seat) => t.neverOut(sides[side]?.names?.[seat] ?? '')),
    );
    const all = [...starts, ...spared];
    return all.length > HANDICAPS_NAMED ? t.withHandicaps(rules) : [rules, ...all].join(' · ');
  },
  problem: (choices, sides) => problemWith(optionsFor(choices, sides))?.message ?? null,
  question: handicapQuestion,
  options: optionsFor,
  choicesFor: (options) => readChoices({ options, handicaps: [] }),
  isRatedByDefault: (choices, sides) => isRatedByDefault(optionsFor(choices, sides)),
  keptApart: ({ neverOut = [] }) => neverOut,
  Form,
};
