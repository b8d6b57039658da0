import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Avatar } from '../../components/Avatar.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { Radios } from '../../components/Radios.tsx';
import { nameKey } from '../../domain/core/names.ts';
import type { Incoming, MergeAnswers } from '../../domain/records/receive/incoming.ts';
import { preselectedAnswers, unknownPlayersIn } from '../../domain/records/receive/plan.ts';
import type { UnknownPlayer } from '../../domain/records/receive/unknown-players.ts';
import { mergeText as t } from '../../i18n/results.ts';

export interface IdentityQuestions {
  unknownPlayers: readonly UnknownPlayer[];
  answers: MergeAnswers;
  answer(unknownPlayer: string, player: string | null): void;
}

export function useQuestions(received: Incoming): IdentityQuestions {
  const unknownPlayers = useMemo(() => unknownPlayersIn(received), [received]);
  const [answers, setAnswers] = useState<MergeAnswers>(() => preselectedAnswers(unknownPlayers));
  const answer = (unknownPlayer: string, player: string | null): void => {
    // One of this device's players can be only one of the unknown players.
    const others = [...answers].filter(([id, chosen]) => id !== unknownPlayer && chosen !== player);
    setAnswers(new Map(player ? [...others, [unknownPlayer, player]] : others));
  };
  return { unknownPlayers, answers, answer };
}

function Question({
  unknownPlayer,
  answers,
  answer,
}: IdentityQuestions & { unknownPlayer: UnknownPlayer }): JSX.Element {
  const { id, name, look, candidates } = unknownPlayer;
  const same = candidates.map((own) => ({
    value: own.id,
    label: nameKey(own.name) === nameKey(name) ? t.samePerson : t.sameAs(own.name),
    detail: t.yours(own.name, own.games),
    picture: <Avatar person={{ name: own.name, ...own.look }} />,
  }));
  return (
    <li class="overflow-hidden rounded-2xl bg-surface">
      <LawnCard class="flex items-center gap-2.5 px-3 py-2">
        <Avatar person={{ name, ...look }} />
        <bdi class="min-w-0 font-bold text-lg leading-tight">{name}</bdi>
      </LawnCard>
      <div class="p-1.5">
        <Radios
          label={name}
          items={[...same, { value: '', label: t.somebodyElse }]}
          value={answers.get(id) ?? ''}
          onPick={(player) => answer(id, player || null)}
        />
      </div>
    </li>
  );
}

/** The one question about the incoming players who may be this device's own. */
export function WhoIsWho(questions: IdentityQuestions): JSX.Element | null {
  if (questions.unknownPlayers.length === 0) return null;
  return (
    <section class="grid gap-2">
      <div>
        <h3 class="font-bold text-xl">{t.whoIsWho}</h3>
        <p class="text-muted text-sm">{t.whoIsWhoHelp}</p>
      </div>
      <ul class="grid gap-3">
        {questions.unknownPlayers.map((unknownPlayer) => (
          <Question key={unknownPlayer.id} unknownPlayer={unknownPlayer} {...questions} />
        ))}
      </ul>
    </section>
  );
}
