import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { inSequence } from '../../../domain/tournaments/commands.ts';
import {
  annullingEffect,
  participationOf,
  suggestsAnnulling,
} from '../../../domain/tournaments/endings/annulling.ts';
import { setAnnulled } from '../../../domain/tournaments/endings/commands.ts';
import { withdraw } from '../../../domain/tournaments/entries.ts';
import { isIndividual } from '../../../domain/tournaments/settings.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import { endingText as t } from '../../../i18n/endings.ts';
import { entrantsText, tournamentPlayText } from '../../../i18n/tournaments.ts';
import { tryCommand } from '../confirm.ts';
import type { ScopeProps } from '../scope.ts';
import { entrantName } from '../words.ts';

interface AnnulChoiceProps extends ScopeProps {
  annulled: boolean;
  onChange: (annulled: boolean) => void;
}

/** Whether a withdrawn side's results stand. Nothing, in a knockout. */
export function AnnulChoice({ scope, annulled, onChange }: AnnulChoiceProps): JSX.Element | null {
  const effect = annullingEffect(scope.view.settings);
  if (!effect) return null;
  const { format } = scope.view.settings;
  const hasWalkovers = !isIndividual(format) && format !== 'heats';
  return (
    <>
      <Radios
        label={t.results}
        items={[
          { value: 'stand', label: t.stand, ...(hasWalkovers && { detail: t.standHelp }) },
          { value: 'annul', label: t.annul, detail: t.effects[effect] },
        ]}
        value={annulled ? 'annul' : 'stand'}
        onPick={(value) => onChange(value === 'annul')}
      />
      {scope.view.settings.rated && <p class="text-muted text-sm">{t.stillRated}</p>}
    </>
  );
}

interface WithdrawDialogProps extends ScopeProps {
  entrant: Entrant;
  onClose: () => void;
}

export function WithdrawDialog({ scope, entrant, onClose }: WithdrawDialogProps): JSX.Element {
  const { club, view } = scope;
  const participation = participationOf(view, entrant);
  const [annulled, choose] = useState(suggestsAnnulling(participation));
  const name = entrantName(club, entrant);
  const submit = (): Promise<string | null> =>
    tryCommand(
      view.id,
      inSequence((current) => withdraw(current, entrant.id), setAnnulled(entrant.id, annulled)),
      { onDone: onClose, removed: tournamentPlayText.removed.withdraw(name) },
    );
  return (
    <FormDialog
      title={name}
      action={entrantsText.withdraw.label}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{t.played(participation.played, participation.matches)}</p>
      <AnnulChoice scope={scope} annulled={annulled} onChange={choose} />
    </FormDialog>
  );
}
