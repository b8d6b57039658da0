import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { listedNames } from '../../domain/core/names.ts';
import { lobbyText as t } from '../../i18n/shell.ts';
import { addToRoster, removeFromRoster, rosterLimit } from '../../store/play/roster.ts';
import { useApp } from '../../store/use-store.ts';
import type { NameField } from './NameForm.tsx';
import { resolveNamesSoon } from './resolve-names.ts';

/** A name can hold a comma, so a list is split only on request: in the field, or once it is seated. */
export function ListOffer({ field }: { field: NameField }): JSX.Element | null {
  const seat = useApp(({ index }) =>
    index.roster.findLast(({ typed = '' }) => listedNames(typed).length > 0),
  );
  const inField = listedNames(field.typed);
  const names = inField.length > 0 ? inField : listedNames(seat?.name ?? '');
  if (names.length === 0) return null;

  const add = (): void => {
    if (seat && inField.length === 0) removeFromRoster(seat.id);
    const refused = names.filter((name) => {
      const added = addToRoster(name);
      if (!added.ok) showToast(t.problems[added.code](name, rosterLimit()));
      return !added.ok;
    });
    if (inField.length > 0 || refused.length > 0) field.type(refused.join(', '));
    resolveNamesSoon();
    shieldLastTap();
  };
  return (
    <Button
      class="ring-2 ring-accent ring-inset"
      onMouseDown={(event) => event.preventDefault()}
      onClick={add}
    >
      <Icon name="people" />
      {t.addList(names.length)}
    </Button>
  );
}
