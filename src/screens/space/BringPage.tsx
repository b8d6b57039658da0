import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Notice } from '../../components/Notice.tsx';
import { CARD } from '../../components/Page.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { planIncoming, preselectedAnswers } from '../../domain/records/receive/plan.ts';
import { mergeText, settingsText } from '../../i18n/results.ts';
import { syncText, bringText as t } from '../../i18n/sync.ts';
import { now } from '../../store/clock-and-ids.ts';
import { commitOrFail } from '../../store/saving/commit.ts';
import { type Brought, readOwnGames } from '../../store/sync/bring.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { SubPage } from '../club/SubPage.tsx';
import { confirmIncoming } from '../receive/confirm-incoming.ts';
import { useQuestions, WhoIsWho } from '../receive/WhoIsWho.tsx';
import { useSync } from './use-sync.ts';

function Onward({ title, help }: { title: string; help: string }): JSX.Element {
  return (
    <Invitation title={title} help={help}>
      <LinkButton to="/members">{syncText.members}</LinkButton>
      <LinkButton to="/club" tone="accent">
        {t.toRankings}
      </LinkButton>
    </Invitation>
  );
}

function Preview({ brought: { received, sessions, leftOut } }: { brought: Brought }): JSX.Element {
  const questions = useQuestions(received);
  const [isBusy, run] = useOneAtATime();
  const [outcome, setOutcome] = useState<{ failure?: string } | null>(null);
  const preselected = preselectedAnswers(questions.unknownPlayers);
  // Not for each answer, since planning a large club takes seconds.
  const { changes, report } = useMemo(() => planIncoming(received, preselected, now()), [received]);
  const bring = (): Promise<void> =>
    confirmIncoming(received, questions.answers, async (planned) => {
      const filed = { type: 'filed', joinToday: 'recent', at: now(), sessions } as const;
      const written = await commitOrFail([...planned, filed]);
      if (written.ok) setOutcome({});
      else if (written.code !== 'cancelled')
        setOutcome({
          failure: `${settingsText.problems[written.code]} ${settingsText.nothingChanged}`,
        });
    });

  if (outcome && !outcome.failure) return <Onward title={t.done} help={t.doneHelp} />;
  if (changes.length + leftOut === 0) return <Onward title={t.nothing} help={t.nothingHelp} />;
  const { player, tournament } = report.fresh;
  const newPlayers = player + preselected.size - questions.answers.size;
  return (
    <section class={`${CARD} flex max-w-2xl flex-col gap-3`}>
      <h2 class="font-extrabold text-2xl leading-tight">
        {t.willGet(settingsText.describeMerge(report))}
      </h2>
      {newPlayers + tournament > 0 && <p>{mergeText.alsoNew(newPlayers, tournament)}</p>}
      <p class="text-muted">{t.help}</p>
      {received.source === 'link' && <p class="text-muted">{t.gamesOnly}</p>}
      {leftOut > 0 && <Notice text={t.leftOut(leftOut)} />}
      <WhoIsWho {...questions} />
      {outcome?.failure && <Notice urgent text={outcome.failure} />}
      <div class="flex flex-wrap gap-2 *:grow">
        <LinkButton to="/members" size="large">
          {t.notNow}
        </LinkButton>
        <Button tone="accent" size="large" disabled={isBusy} onClick={() => run(bring)}>
          {t.bring}
        </Button>
      </div>
    </section>
  );
}

export function BringPage(): JSX.Element {
  const status = useSync();
  const isOrganiser = useIsOrganiser();
  // Only once the club is here, or its own players would be brought as strangers.
  const brought = useLoaded(
    () => (status.hasTried ? readOwnGames(isOrganiser).catch(() => null) : undefined),
    [status.hasTried],
  );
  return (
    <SubPage title={t.title} back="/sync">
      {brought && <Preview brought={brought} />}
      {brought === null && <Notice urgent text={t.unreadable} />}
      {brought === undefined && <p class="text-muted">{syncText.catchingUp}</p>}
    </SubPage>
  );
}
