import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { SelectRow } from '../../components/SelectRow.tsx';
import { Switch } from '../../components/Switch.tsx';
import { FormError } from '../../components/TextField.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { labelOf } from '../../domain/core/names.ts';
import type { GameSetup } from '../../games/game-setup.ts';
import { titleOf } from '../../games/registry.ts';
import { onlineText as t } from '../../i18n/online.ts';
import { matchText } from '../../i18n/play.ts';
import { href } from '../../platform/paths.ts';
import { useClub } from '../../store/club/club.ts';
import { peopleStore, refreshPeople } from '../../store/clubs/people.ts';
import { inviteOnline } from '../../store/online/online.ts';
import { gameIds, loadRules, rulesFor } from '../../store/rules.ts';
import { useStore } from '../../store/use-store.ts';
import { failureWords } from '../account/words.ts';
import { loadSetup } from '../lobby/setup/load.ts';

interface InviteDialogProps {
  game: string;
  setup: GameSetup;
  onClose(): void;
}

function InviteDialog({ game, setup, onClose }: InviteDialogProps): JSX.Element {
  const { route } = useLocation();
  const club = useClub();
  const { people, failure } = useStore(peopleStore, (state) => state);
  const [opponent, setOpponent] = useState('');
  const [choices, setChoices] = useState(() => setup.read(null));
  const [rated, setRated] = useState(true);
  useEffect(() => void refreshPeople(), []);

  const others = (people?.members ?? [])
    .filter(({ player }) => player !== people?.club.membership.player)
    .map(({ player, name }) => {
      const person = club?.memberOf.get(player);
      return { value: player, label: person ? labelOf(person) : name };
    })
    .sort((a, b) => a.label.localeCompare(b.label));
  const submit = async (): Promise<string | null> => {
    const problem = setup.problem(choices, []);
    if (problem) return problem;
    const options = setup.options(choices, []);
    const sent = await inviteOnline({ game, options, rated, opponent: opponent || null });
    if (sent.failure) return failureWords(sent.failure);
    route(href(`/game/${sent.id}`));
    return null;
  };
  return (
    <FormDialog title={t.play(titleOf(game))} action={t.invite} onSubmit={submit} onClose={onClose}>
      <SelectRow
        label={t.opponent}
        items={[{ value: '', label: t.guestByLink }, ...others]}
        value={opponent}
        onPick={setOpponent}
      />
      <FormError text={failure && failureWords(failure)} />
      <setup.Form rulesOnly choices={choices} sides={[]} onChange={setChoices} />
      <Switch label={matchText.rated} checked={rated} onChange={setRated} />
    </FormDialog>
  );
}

async function onlineGames(): Promise<string[]> {
  await loadRules().catch(() => undefined);
  return gameIds().filter((game) => rulesFor(game)?.resignation);
}

/** On Home: a button for each game that can be played online. */
export function PlayOnline(): JSX.Element {
  const games = useLoaded(onlineGames, []) ?? [];
  const [game, setGame] = useState<string>();
  const chosen = useLoaded(
    async () => (game ? { game, setup: await loadSetup(game) } : undefined),
    [game],
  );
  return (
    <div class="flex min-h-11 flex-wrap justify-center gap-2">
      {games.map((id) => (
        <Button key={id} onClick={() => setGame(id)}>
          <Icon name="people" />
          {t.play(titleOf(id))}
        </Button>
      ))}
      {chosen && <InviteDialog {...chosen} onClose={() => setGame(undefined)} />}
    </div>
  );
}
