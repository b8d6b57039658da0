import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { showToast } from '../../../components/Toast.tsx';
import { practiceText as t } from '../../../i18n/practice.ts';
import { href } from '../../../platform/paths.ts';
import { clubSlug } from '../../../platform/space.ts';
import { rememberThrower } from '../../../store/practice/thrower.ts';
import { DRILL_TYPES } from '../rules/practice/drills.ts';
import { newAttemptAddress, parseDrill } from './addresses.ts';
import { Drills } from './Drills.tsx';
import { NoAttempt } from './NoAttempt.tsx';
import { OpenAttempt } from './OpenAttempt.tsx';
import { leaveClub } from './own-space.ts';
import { Progress } from './Progress.tsx';
import { ThrowerDialog } from './ThrowerDialog.tsx';
import { useAttemptsRead, useRememberedThrower, useRuns, useThrower } from './use-practice.ts';
import './practice.css';

function StartDrill(): null {
  const { query, route } = useLocation();
  const named = useThrower(query.player ?? null);
  const remembered = useRememberedThrower();
  const runs = useRuns(named ?? remembered);
  useLayoutEffect(() => {
    const drill = parseDrill(query, runs);
    if (!drill) showToast(t.badLink);
    else if (named) rememberThrower(named.id);
    route(drill ? newAttemptAddress(drill) : href('/practice'), true);
  }, []);
  return null;
}

/** A link that names a drill starts it. If its player is unknown here, as a club's may be, it asks who throws. */
function LinkedDrill(): JSX.Element {
  const { query, route } = useLocation();
  const named = useThrower(query.player ?? null);
  const [isAnswered, setAnswered] = useState(false);
  const hasPicked = useRef(false);
  if (!query.player || named || isAnswered) return <StartDrill />;
  const pick = (player: string | null): void => {
    hasPicked.current = true;
    rememberThrower(player);
    setAnswered(true);
  };
  const close = (): void => {
    if (!hasPicked.current) route(href('/practice'), true);
  };
  return (
    <>
      <Drills />
      <ThrowerDialog title={t.who} onPick={pick} onClose={close} />
    </>
  );
}

function Pages(): JSX.Element | null {
  const { page, id = '' } = useRoute().params;
  const { query } = useLocation();
  if (!useAttemptsRead()) return null;
  if (!page) return query.drill === undefined ? <Drills /> : <LinkedDrill />;
  if (page === 'throw') return <OpenAttempt key={id} id={id} />;
  const type = DRILL_TYPES.find((one) => page === 'progress' && one === id);
  return type ? <Progress key={type} type={type} /> : <NoAttempt why="missing" />;
}

function FromClub(): null {
  useEffect(() => void leaveClub(), []);
  return null;
}

export default function Practice(): JSX.Element {
  return clubSlug ? <FromClub /> : <Pages />;
}
