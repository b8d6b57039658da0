import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { Notice } from '../../components/Notice.tsx';
import { EmptyState, Page, Section } from '../../components/Page.tsx';
import { Radios } from '../../components/Radios.tsx';
import { showToast } from '../../components/Toast.tsx';
import { isEmpty } from '../../domain/club/club.ts';
import { missingFromRatings } from '../../domain/club/missing-records.ts';
import type { ExportSheet } from '../../domain/formats/sheets/export/scope.ts';
import { titleOf } from '../../games/registry.ts';
import { clubText } from '../../i18n/club.ts';
import { importText, exportText as t } from '../../i18n/sheets.ts';
import { shellText } from '../../i18n/shell.ts';
import { clubStore } from '../../store/club/club.ts';
import { useMissingRecords } from '../../store/club/missing-records.ts';
import {
  downloadSheet,
  EXPORTS,
  exportScope,
  movesSheet,
  type Separator,
  separator,
  setSeparator,
} from '../../store/sheets/exports.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { useStore } from '../../store/use-store.ts';
import type { SheetsProps } from './scope.ts';

interface Offer {
  /** In the file's name. */
  name: string;
  label: string;
  detail: string;
  make(): ExportSheet | Promise<ExportSheet>;
}

export function Export({ club, games }: SheetsProps): JSX.Element {
  const { players } = useLocation().query;
  const incomplete = useStore(clubStore, (state) => state.incomplete);
  const withheld = missingFromRatings(club, useMissingRecords());
  const [chosen, setChosen] = useState(separator);
  const [preparing, setPreparing] = useState('');
  const scope = useMemo(
    () => exportScope(club, games, players ? new Set(players.split('-')) : undefined),
    [club, players],
  );

  const names = (Object.keys(EXPORTS) as (keyof typeof EXPORTS)[]).filter(
    (name) =>
      (name !== 'partnerships' || club.settings.partnerships) && (name !== 'report' || !scope.only),
  );
  const moveSheets: Partial<Record<string, string>> = t.moveSheets;
  const offers: Offer[] = [
    ...names.map((name) => ({ name, ...t.sheets[name], make: () => EXPORTS[name](scope) })),
    ...games.flatMap(({ id, sheet }) =>
      sheet
        ? {
            name: `${id}-${sheet.moves.title.toLowerCase()}`,
            label: moveSheets[id] ?? sheet.moves.title,
            detail: t.moves(titleOf(id)),
            make: () => movesSheet(scope, id, sheet.moves),
          }
        : [],
    ),
  ];
  const save = async ({ name, make }: Offer): Promise<void> => {
    if (preparing) return;
    setPreparing(name);
    try {
      downloadSheet(name, await make());
    } catch {
      showToast(shellText.fileFailed);
    }
    setPreparing('');
  };
  const pick = (value: string): void => {
    setSeparator(value as Separator);
    setChosen(value as Separator);
  };

  const isOrganiser = useIsOrganiser();
  const toImport = isOrganiser && (
    <LinkButton to="/import">
      <Icon name="upload" />
      {importText.title}
    </LinkButton>
  );
  if (withheld.length > 0) {
    return (
      <Page title={t.title} actions={toImport}>
        <MissingNotice missing={withheld} />
      </Page>
    );
  }
  const hasTournaments = [...club.tournaments.values()].some(({ deleted }) => !deleted);
  return (
    <Page title={t.title} actions={toImport}>
      {incomplete && <Notice urgent text={clubText.incomplete[incomplete]} />}
      {scope.only && (
        <Notice text={t.only(scope.only.size)}>
          <LinkButton to="/export">{t.everybody}</LinkButton>
        </Notice>
      )}
      {isEmpty(scope.club) && !hasTournaments ? (
        <EmptyState icon="sheet" title={t.empty} help={t.emptyHelp} />
      ) : (
        <>
          <p class="max-w-3xl text-muted">{t.help}</p>
          <ul aria-label={t.files} class="sheet-tiles">
            {offers.map((offer) => (
              <li key={offer.name}>
                <button type="button" data-once onClick={() => save(offer)}>
                  <span>
                    <b>{offer.label}</b> {preparing === offer.name ? t.preparing : offer.detail}
                  </span>
                  <Icon name="download" />
                </button>
              </li>
            ))}
          </ul>
          <div class="max-w-md">
            <Section title={t.separator}>
              <Radios label={t.separator} items={t.separators} value={chosen} onPick={pick} />
            </Section>
          </div>
        </>
      )}
    </Page>
  );
}
