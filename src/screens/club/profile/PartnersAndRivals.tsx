import type { JSX } from 'preact';
import { DataTable, type TableColumn } from '../../../components/DataTable.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { type Rivalry, rivalsOf } from '../../../domain/club/partners-and-rivals.ts';
import type { PartnerFigures } from '../../../domain/club/public.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { MemberLink } from '../MemberLink.tsx';
import { PARTNERSHIP_COLUMNS } from '../partnership-columns.tsx';
import type { MemberProps } from '../scope.ts';

const PAGE_SIZE = 6;

export function Partners({
  game,
  rows,
}: {
  game: string;
  rows: readonly PartnerFigures[];
}): JSX.Element {
  const name: TableColumn<PartnerFigures> = {
    label: t.partner,
    kind: 'name',
    cell: ({ partner }) => <MemberLink member={partner} game={game} />,
  };
  return (
    <Panel title={t.partners}>
      {rows.length === 0 ? (
        <p class="text-muted">{t.noPartners}</p>
      ) : (
        <DataTable
          label={t.partners}
          columns={[name, ...PARTNERSHIP_COLUMNS]}
          rows={rows}
          rowKey={({ partner }) => partner.id}
          pageSize={PAGE_SIZE}
        />
      )}
    </Panel>
  );
}

export function Rivals({ scope: { club, game, ladder }, member }: MemberProps): JSX.Element {
  const columns: TableColumn<Rivalry>[] = [
    {
      label: t.opponent,
      kind: 'name',
      cell: ({ opponent }) => <MemberLink member={opponent} game={game} />,
    },
    { label: clubText.columns.games, cell: ({ games }) => games },
    { label: t.ahead, kind: 'strong', cell: ({ ahead }) => ahead },
    { label: t.level, cell: ({ level }) => level },
    { label: t.behind, cell: ({ behind }) => behind },
  ];
  return (
    <Panel title={t.rivals}>
      <DataTable
        label={t.rivals}
        columns={columns}
        rows={rivalsOf(club, ladder, member)}
        rowKey={({ opponent }) => opponent.id}
        pageSize={PAGE_SIZE}
      />
    </Panel>
  );
}
