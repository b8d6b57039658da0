import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { useUndo } from '../../../components/UndoLine.tsx';
import type { Club, Member } from '../../../domain/club/club.ts';
import { labelOf } from '../../../domain/core/names.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { nightText as t } from '../../../i18n/night.ts';
import { MemberTick } from '../MemberTick.tsx';
import { Newcomer } from './Newcomer.tsx';

/** The people behind these ids, once each, without those who were deleted or archived since. */
export function activeMembers({ memberOf }: Club, ids: readonly string[]): Member[] {
  const members = new Set(ids.flatMap((id) => memberOf.get(id) ?? []));
  return [...members].filter(({ status }) => status === 'active');
}

interface WhoIsHereProps {
  club: Club;
  /** Player ids. */
  here: readonly string[];
  onChange: (here: string[]) => void;
}

/** The club's members to tick, and a field for anybody else. */
export function WhoIsHere({ club, here, onChange }: WhoIsHereProps): JSX.Element {
  const undo = useUndo();
  const ticked = activeMembers(club, here);
  // A guest is listed once ticked, and stays so that a slip can be put right.
  const listed = useRef(new Set<string>());
  for (const { id } of ticked) listed.current.add(id);
  const members = club.members
    .filter(
      ({ id, status, isGuest }) => status === 'active' && (!isGuest || listed.current.has(id)),
    )
    .sort((a, b) => compareNames(labelOf(a), labelOf(b)));

  // Two ticks can come before one render, when a typed name turns out to be somebody else.
  const latest = useRef(here);
  latest.current = here;
  const change = (ids: string[]): void => {
    latest.current = ids;
    onChange(ids);
  };
  const tick = ({ id, records }: Member, isHere: boolean): void => {
    const others = latest.current.filter((one) => !records.some((own) => own.id === one));
    change(isHere ? [...others, id] : others);
  };
  const tickOnly = (some: readonly Member[]): void => {
    change(some.map(({ id }) => id));
    if (ticked.length > 0 && ticked.length !== some.length)
      undo.offer(t.ticksReplaced, () => change([...here]));
  };
  return (
    <>
      <div class="flex items-center">
        <b class="mr-auto">{t.here(ticked.length)}</b>
        <Button tone="quiet" onClick={() => tickOnly(members)}>
          {t.all}
        </Button>
        <Button tone="quiet" onClick={() => tickOnly([])}>
          {t.none}
        </Button>
      </div>
      <div class="club-here">
        {members.map((member) => (
          <MemberTick
            member={member}
            key={member.id}
            checked={ticked.includes(member)}
            onChange={(on) => tick(member, on)}
          />
        ))}
      </div>
      {undo.line}
      <Newcomer club={club} ticked={ticked} onTick={tick} />
    </>
  );
}
