import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Radios } from '../../components/Radios.tsx';
import { nameKey } from '../../domain/core/names.ts';
import type { Incoming, MergeAnswers } from '../../domain/records/receive/arrival.ts';
import { preselectedAnswers, unknownPlayersIn } from '../../domain/records/receive/plan.ts';
import type { UnknownPlayer } from '../../domain/records/receive/strangers.ts';
import { mergeText as t } from '../../i18n/results.ts';

export interface IdentityQuestions {
  strangers: readonly UnknownPlayer[];
  answers: MergeAnswers;
  answer(stranger: string, player: string | null): void;
}

export function useQuestions(arrival: Incoming): IdentityQuestions {
  const strangers = useMemo(() => unknownPlayersIn(arrival), [arrival]);
  const [answers, setAnswers] = useState<MergeAnswers>(() => preselectedAnswers(strangers));
  const answer = (stranger: string, player: string | null): void => {
    // One of this device's players can be only one of the strangers.
    const others = [...answers].filter(([id, chosen]) => id !== stranger && chosen !== player);
    setAnswers(new Map(player ? [...others, [stranger, player]] : others));
  };
  return { strangers, answers, answer };
}

function Question({
  stranger,
  answers,
  answer,
}: IdentityQuestions & { stranger: UnknownPlayer }): JSX.Element {
  const { id, name, candidates } = stranger;
  const same = candidates.map((own) => ({
    value: own.id,
    label: nameKey(own.name) === nameKey(name) ? t.samePerson : t.sameAs(own.name),
    detail: t.yours(own.name, own.games),
  }));
  return (
    <li class="grid gap-1">
      <bdi class="font-bold text-lg">{name}</bdi>
      <Radios
        label={name}
        items={[...same, { value: '', label: t.somebodyElse }]}
        value={answers.get(id) ?? ''}
        onPick={(player) => answer(id, player || null)}
      />
    </li>
  );
}

/** The one question about the incoming players who may be this device's own. */
export function WhoIsWho(questions: IdentityQuestions): JSX.Element | null {
  if (questions.strangers.length === 0) return null;
  return (
    <section class="grid gap-2">
      <div>
        <h3 class="font-bold text-xl">{t.whoIsWho}</h3>
        <p class="text-muted text-sm">{t.whoIsWhoHelp}</p>
      </div>
      <ul class="grid gap-3">
        {questions.strangers.map((stranger) => (
          <Question key={stranger.id} stranger={stranger} {...questions} />
        ))}
      </ul>
    </section>
  );
}
