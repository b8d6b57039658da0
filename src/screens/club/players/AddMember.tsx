import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../../components/Button.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import { playerFinder } from '../../../domain/core/find-player.ts';
import { checkName } from '../../../domain/core/names.ts';
import { playerName } from '../../../domain/core/player.ts';
import { clubText, namesText, playersText as t } from '../../../i18n/club.ts';
import { formatList } from '../../../i18n/format.ts';
import { href } from '../../../platform/paths.ts';
import { addMember } from '../../../store/club/members.ts';
import { appStore } from '../../../store/state.ts';
import { handText } from '../../import/handed-text.ts';
import { NameRow } from './NameRow.tsx';

/** `taken` is the typed name once it has turned out to be somebody's, now or formerly. */
const EMPTY = { typed: '', problem: '', taken: '' };

function whyTaken(name: string): string | null {
  const found = playerFinder(appStore.getState().players)(name);
  if (found.length === 0) return null;
  if (found[0]?.by === 'name') return clubText.nameProblems.duplicate;
  return namesText.nowCalled(name, formatList(found.map(({ player }) => playerName(player))));
}

export function AddMember(): JSX.Element {
  const [{ typed, problem, taken }, setField] = useState(EMPTY);
  const { route } = useLocation();
  const add = (name: string): void => {
    addMember(name);
    setField(EMPTY);
    showToast(t.added(name));
  };
  const submit = (): void => {
    const name = checkName(typed, []);
    const why = name.ok && whyTaken(name.value);
    if (!name.ok) setField({ ...EMPTY, typed, problem: clubText.nameProblems[name.code] });
    else if (why) setField({ typed, problem: why, taken: name.value });
    else add(name.value);
  };
  const addAnother = (): void => {
    add(taken);
    shieldLastTap();
  };
  // The field holds one line, so a list goes to the importer and its preview.
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    handText(text);
    route(href('/import'));
  };
  return (
    <NameRow
      onPaste={paste}
      label={t.name}
      action={t.add}
      typed={typed}
      problem={problem}
      onInput={(text) => setField({ ...EMPTY, typed: text })}
      onSubmit={submit}
    >
      {taken && <Button onClick={addAnother}>{namesText.addAnother}</Button>}
    </NameRow>
  );
}
