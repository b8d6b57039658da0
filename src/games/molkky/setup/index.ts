import { molkkySetupText as t } from '../../../i18n/molkky-setup.ts';
import type { GameSetup } from '../../game-setup.ts';
import { isRatedByDefault, PRESETS } from '../rules/presets.ts';
import { type Choices, optionsFor, readChoices } from './choices.ts';
import { Form } from './Form.tsx';
import { describeOptions, findNamed } from './named-rules.ts';
import { problemWith } from './problems.ts';
import { savedRulesStore } from './saved-rules.ts';

export const setup: GameSetup<Choices> = {
  read: readChoices,
  preset(name) {
    const options = new Map(Object.entries(PRESETS)).get(name);
    return options ? { options, handicaps: [] } : null;
  },
  summary(choices, sides) {
    const named = findNamed(savedRulesStore.getState().saved, choices.options);
    const rules = named?.name ?? describeOptions(choices.options);
    return optionsFor(choices, sides).handicaps ? t.withHandicaps(rules) : rules;
  },
  problem: (choices, sides) => problemWith(optionsFor(choices, sides))?.message ?? null,
  options: optionsFor,
  choicesFor: (options) => readChoices({ options, handicaps: [] }),
  isRatedByDefault: (choices, sides) => isRatedByDefault(optionsFor(choices, sides)),
  Form,
};
