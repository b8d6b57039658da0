import { dequal } from 'dequal';
import { range } from 'es-toolkit';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { AvatarPerson } from '../../../components/Avatar.tsx';
import { Button } from '../../../components/Button.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { ScoreDoubtDialog } from '../../../components/ScoreDoubtDialog.tsx';
import { ScoreEntry } from '../../../components/ScoreEntry.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { FormError } from '../../../components/TextField.tsx';
import type { Outcome } from '../../../domain/core/match.ts';
import type { MatchFormat } from '../../../domain/core/match-format.ts';
import type { ScoreDoubt } from '../../../domain/core/score-check.ts';
import { type FixtureResult, placeOf } from '../../../domain/tournaments/fixture.ts';
import { sideWithTooManyLoners } from '../../../domain/tournaments/loners.ts';
import {
  canLowerWin,
  readScore,
  type ScoreProblem,
} from '../../../domain/tournaments/typed-score.ts';
import { progressiveText } from '../../../i18n/night.ts';
import { tableText } from '../../../i18n/play.ts';
import { tournamentPlayText as t } from '../../../i18n/tournaments.ts';
import { LonerFields } from './LonerFields.tsx';

interface ResultFormProps {
  names: readonly string[];
  facesOf: (side: number) => (AvatarPerson | null)[];
  format: MatchFormat;
  needsWinner: boolean;
  result?: FixtureResult | null;
  doubtOf: (outcome: Outcome) => ScoreDoubt | null;
  /** Gives why it was not saved, or null. */
  onSave: (outcome: Outcome) => Promise<string | null>;
  /** The result was saved as it stood. */
  onUnchanged?: () => void;
  saveTone?: 'accent' | 'plain';
  /** Buttons to stand before Save. */
  children?: ComponentChildren;
}

/** The winner of a lone set who did not have its highest score. */
function lowerWinnerOf(result: FixtureResult | null): number | undefined {
  const { winner = null, sets: [set = []] = [] } = result ?? {};
  return winner !== null && (set[winner] ?? 0) < Math.max(...set) ? winner : undefined;
}

/** A result typed set by set. One that is there already is filled in, to be corrected. */
export function ResultForm({
  names,
  facesOf,
  format,
  needsWinner,
  result = null,
  doubtOf,
  onSave,
  onUnchanged,
  saveTone = 'accent',
  children,
}: ResultFormProps): JSX.Element {
  const [edits, setEdits] = useState<string[][] | null>(null);
  const [tieWinner, setTieWinner] = useState<number | null>(null);
  // Undefined until it is switched, so that a result saved as it was keeps its winner.
  const [switched, setSwitched] = useState<boolean>();
  const lowerWon = switched ?? (lowerWinnerOf(result) === undefined ? undefined : true);
  const [lastLeft, setLastLeft] = useState(lowerWinnerOf(result));
  const [problem, setProblem] = useState<ScoreProblem | string | null>(null);
  const [doubted, setDoubted] = useState<[Outcome, ScoreDoubt] | null>(null);
  const [lonerEdits, setLonerEdits] = useState<number[][]>();
  const busy = useRef(false);
  const form = useRef<HTMLFormElement>(null);
  const scoresOf = (side: number): string[] =>
    Array.from(
      { length: format.sets },
      (_, set) => edits?.[side]?.[set] ?? String(result?.sets[set]?.[side] ?? ''),
    );
  const typed = names.map((_, side) => scoresOf(side));
  const players = names.map((_, side) => facesOf(side).map((face) => face?.name ?? ''));
  const lonersBefore = players.map((seats, side) =>
    seats.map((_, seat) => result?.loners?.[side]?.[seat] ?? 0),
  );
  const loners = lonerEdits ?? lonersBefore;
  const all = typed.flat().filter(Boolean).map(Number);
  const behind = [...all.keys()].filter((side) => all[side] !== Math.max(...all));
  const lowerWinner = behind.find((side) => side === lastLeft) ?? behind[0];

  const save = async (outcome: Outcome): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    setProblem(await onSave(outcome));
    busy.current = false;
  };

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const sets = range(format.sets).map((set) => typed.map((scores) => scores[set] ?? ''));
    const score = readScore(
      {
        sets,
        tieWinner,
        lowerWinner: lowerWon ? lowerWinner : lowerWon === false ? null : undefined,
        before: result,
      },
      format,
      needsWinner,
    );
    if (!score.ok) {
      setProblem(score);
      if (score.code === 'level') return;
      form.current?.querySelectorAll('input')[score.side * format.sets + score.set]?.focus();
      return;
    }
    const { places, scores, sets: played = [scores] } = score.value;
    const isSame = result && places.every((place, side) => place === placeOf(result, side));
    if (isSame && dequal([result.sets, lonersBefore], [played, loners])) return onUnchanged?.();
    const outcome = format.lonerScore ? { ...score.value, loners } : score.value;
    const boasting = names[sideWithTooManyLoners(outcome, format) ?? -1];
    if (boasting)
      return setProblem(progressiveText.tooManyLoners(boasting, format.lonerScore ?? 0));
    const doubt = doubtOf(outcome);
    if (doubt) setDoubted([outcome, doubt]);
    else await save(outcome);
  };

  const mayBeBehind = all.length === names.length && canLowerWin(format, all);
  const wrong = typeof problem === 'string' ? null : problem;
  const describe = (): string | null => {
    if (!wrong) return problem as string | null;
    if (wrong.code === 'level') return needsWinner ? t.levelInKnockout : t.level;
    const name = names[wrong.side] ?? '';
    const field = format.sets > 1 ? tableText.inSet(name, wrong.set + 1) : name;
    return t.scoreProblems[wrong.code](field, format.maxScore);
  };
  return (
    <form ref={form} noValidate onSubmit={submit} class="fixture-form">
      <ScoreEntry
        sides={names.map((name, side) => ({ name, scores: scoresOf(side) }))}
        before={(side) => (
          <span class="fixture-who">
            <Faces people={facesOf(side)} />
            <bdi>{names[side]}</bdi>
          </span>
        )}
        invalid={wrong?.code === 'level' ? null : wrong}
        onChange={(side, scores) => {
          setEdits(typed.with(side, scores));
          setProblem(null);
          setTieWinner(null);
        }}
      />
      {format.lonerScore !== undefined && (
        <LonerFields
          players={players}
          loners={loners}
          most={Math.floor(format.maxScore / format.lonerScore)}
          onChange={(changed) => {
            setLonerEdits(changed);
            setProblem(null);
          }}
        />
      )}
      {mayBeBehind && (
        <Switch label={t.lowerWon} checked={lowerWon ?? false} onChange={setSwitched} />
      )}
      {mayBeBehind && lowerWon && behind.length > 1 && (
        <Radios
          label={t.lowerWon}
          items={behind.map((side) => ({ value: String(side), label: names[side] ?? '' }))}
          value={String(lowerWinner)}
          onPick={(side) => setLastLeft(Number(side))}
        />
      )}
      <FormError text={describe()} />
      {wrong?.code === 'level' && (
        <Radios
          label={t.tieWinner}
          items={wrong.sides.map((side) => ({
            value: String(side),
            label: t.wonTie(names[side] ?? ''),
          }))}
          value={tieWinner === null ? null : String(tieWinner)}
          onPick={(side) => setTieWinner(Number(side))}
        />
      )}
      <div class="flex gap-1.5">
        {children}
        <Button type="submit" tone={saveTone} class="grow">
          {t.save}
        </Button>
      </div>
      {doubted && (
        <ScoreDoubtDialog
          doubt={doubted[1]}
          onSave={() => save(doubted[0])}
          onClose={() => setDoubted(null)}
        />
      )}
    </form>
  );
}
