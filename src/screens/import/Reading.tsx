import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LinkButton } from '../../components/Button.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Radios } from '../../components/Radios.tsx';
import { Switch } from '../../components/Switch.tsx';
import { FormError, TextField } from '../../components/TextField.tsx';
import { LIMITS } from '../../domain/core/limits.ts';
import type { DateOrder } from '../../domain/formats/sheets/dates.ts';
import type { Encoding } from '../../domain/formats/sheets/encoding.ts';
import { guessLayout } from '../../domain/formats/sheets/import/guess-layout.ts';
import type { ImportOptions } from '../../domain/formats/sheets/import/job.ts';
import { formatDate } from '../../i18n/format.ts';
import { isolate } from '../../i18n/isolate.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { dayOf, makeDay, parseDay, startOfDay } from '../../platform/calendar.ts';
import { now } from '../../store/clock-and-ids.ts';
import { Columns } from './Columns.tsx';
import { Labelled } from './Labelled.tsx';
import type { DraftProps } from './scope.ts';
import { layoutName } from './words.ts';

type OptionsProps = DraftProps & { options: ImportOptions };

const CHOOSE = ['', t.chooseOne] as const;
const QUESTION = 'grid grid-cols-1 gap-2 rounded-xl bg-raised p-2.5';

function Destination({ draft: { club, plan, choose }, options }: OptionsProps): JSX.Element | null {
  const { layout, tournament, event } = options;
  if (layout.kind !== 'matches' && layout.kind !== 'entrants') return null;
  const open = [...club.tournaments.values()]
    .filter(({ id, deleted, archived }) => !deleted && (!archived || id === tournament))
    .sort((a, b) => b.createdAt - a.createdAt)
    .map(({ id, settings }) => [id, `${isolate(settings.name)} · ${settings.date}`] as const);
  const events = plan?.events ?? [];
  return (
    <>
      {open.length > 0 && (
        <Labelled
          label={t.tournament}
          options={[layout.kind === 'matches' ? ['', t.noTournament] : CHOOSE, ...open]}
          value={plan?.target?.id ?? ''}
          onPick={(id) => choose({ layout, tournament: id, event: '' })}
        />
      )}
      {plan?.needsTournament && <FormError text={t.needsTournament} />}
      {plan?.needsTournament && <LinkButton to="/tournaments/new">{t.makeTournament}</LinkButton>}
      {plan?.target && events.length > 1 && (
        <Labelled
          label={t.event}
          options={[
            ['', t.allEvents],
            ...events.slice(0, 200).map((name) => [name, name] as const),
          ]}
          value={event}
          onPick={(name) => choose({ event: name })}
        />
      )}
    </>
  );
}

/** What stands in for the values that the file leaves out or leaves open. */
function Defaults({ draft: { games, plan, choose }, options }: OptionsProps): JSX.Element {
  const { layout, game, day, order, createPlayers } = options;
  const question = plan?.dateQuestion;
  const setDay = (text: string): void => {
    const picked = parseDay(text);
    if (picked !== null && (layout.kind !== 'matches' || picked <= dayOf(now())))
      choose({ day: picked });
  };
  return (
    <>
      {question && (
        <div class={QUESTION}>
          <b>{t.dateQuestion(question.text)}</b>
          <Radios
            label={t.dateQuestion(question.text)}
            items={question.days.map(([value, read]) => ({
              value,
              label: formatDate(startOfDay(read)),
              detail: t.orders[value],
            }))}
            value={order}
            onPick={(picked) => choose({ order: picked as DateOrder })}
          />
        </div>
      )}
      {plan?.assumed.has('game') && (
        <Labelled
          label={layout.kind === 'players' ? t.ratingsFor : t.game}
          options={games.map(({ id, title }) => [id, title])}
          value={game}
          onPick={(id) => choose({ game: id })}
        />
      )}
      {plan?.assumed.has('day') && (
        <TextField kind="date" label={t.day} value={makeDay(day)} onInput={setDay} />
      )}
      <Switch
        label={t.createPlayers}
        help={createPlayers ? undefined : t.refusesPlayers}
        checked={createPlayers}
        onChange={(on) => choose({ createPlayers: on })}
      />
    </>
  );
}

function EncodingQuestion({ draft: { sheet, source, reread } }: DraftProps): JSX.Element | null {
  const question = sheet.encodingQuestion;
  if (!question) return null;
  return (
    <div class={QUESTION}>
      <b>{t.encodingQuestion}</b>
      <Radios
        label={t.encodingQuestion}
        items={question.choices.map(({ encoding, samples }) => ({
          value: encoding,
          label: samples.map((text) => isolate(text.slice(0, LIMITS.nameLength))).join(' · '),
          detail: t.encodings[encoding],
        }))}
        value={source.encoding ?? question.chosen}
        onPick={(picked) => reread({ encoding: picked as Encoding })}
      />
    </div>
  );
}

function FileForm({ draft: { sheet, source, options, reread } }: DraftProps): JSX.Element {
  const { header } = sheet.table;
  return (
    <details open={!options || 'headless' in source}>
      <summary>
        {t.file} <span>{header && t.headerOn(header.line)}</span>
      </summary>
      <Switch
        label={t.hasHeader}
        checked={!source.headless}
        onChange={(on) => reread({ headless: !on })}
      />
    </details>
  );
}

export function Reading({ draft }: DraftProps): JSX.Element {
  const { layouts, options, sheet, choose, reread } = draft;
  const { worksheet = '', worksheets = [] } = sheet;
  const { oddResults } = useMemo(() => guessLayout(sheet.table, layouts), [sheet]);
  const kinds = layouts.map((layout) => [layout.id, layoutName(layout)] as const);
  return (
    <Panel title={t.reading}>
      <EncodingQuestion draft={draft} />
      {worksheets.length > 1 && (
        <Labelled
          label={t.worksheet}
          options={worksheets.map((name) => [name, name])}
          value={worksheet}
          onPick={(name) => reread({ worksheet: name })}
        />
      )}
      <FormError text={options ? null : t.unknownKind} />
      <FormError text={oddResults && draft.plan?.rows.length === 0 ? t.oddResults : null} />
      <Labelled
        label={t.kind}
        options={options ? kinds : [CHOOSE, ...kinds]}
        value={options?.layout.id ?? ''}
        onPick={(id) =>
          choose({ layout: layouts.find((one) => one.id === id), columns: undefined, event: '' })
        }
      />
      {options && <Destination draft={draft} options={options} />}
      {options && <Defaults draft={draft} options={options} />}
      <div>
        {options && <Columns key={options.layout.id} draft={draft} options={options} />}
        <FileForm draft={draft} />
      </div>
    </Panel>
  );
}
