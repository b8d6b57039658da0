import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Switch } from '../../components/Switch.tsx';
import { FormError } from '../../components/TextField.tsx';
import { LIMITS } from '../../domain/core/limits.ts';
import type { Encoding } from '../../domain/formats/sheets/encoding.ts';
import { isolate } from '../../i18n/isolate.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { Defaults, ReadingQuestions, UsualPairs } from './Assumptions.tsx';
import { Columns, UnusedQuestion } from './Columns.tsx';
import { Labelled } from './Labelled.tsx';
import { Question } from './Question.tsx';
import { ShapeQuestion } from './ShapeQuestion.tsx';
import type { DraftProps, OptionsProps } from './scope.ts';
import { WorksheetSelect } from './Worksheets.tsx';
import { layoutName } from './words.ts';

const CHOOSE = ['', t.chooseOne] as const;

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

function EncodingQuestion({ draft: { sheet, source, reread } }: DraftProps): JSX.Element | null {
  const question = sheet.encodingQuestion;
  if (!question) return null;
  return (
    <Question
      label={t.encodingQuestion}
      items={question.choices.map(({ encoding, samples }) => ({
        value: encoding,
        label: samples.map((text) => isolate(text.slice(0, LIMITS.nameLength))).join(' · '),
        detail: t.encodings[encoding],
      }))}
      value={source.encoding ?? question.chosen}
      onPick={(picked) => reread({ encoding: picked as Encoding })}
    />
  );
}

function FileForm({ draft: { sheet, source, reread } }: DraftProps): JSX.Element {
  const { header } = sheet.table;
  return (
    <details open={'hasHeader' in source}>
      <summary>
        {t.file} <span>{header ? t.headerOn(header.line) : t.noHeader}</span>
      </summary>
      <Switch
        label={t.hasHeader}
        checked={header !== null}
        onChange={(on) => reread({ hasHeader: on })}
      />
    </details>
  );
}

export function Reading({ draft }: DraftProps): JSX.Element {
  const { layouts, options, plan, sheet, choose, reread } = draft;
  const { worksheets } = sheet;
  const kinds = layouts.flatMap((layout) =>
    layout.template ? [[layout.id, layoutName(layout)] as const] : [],
  );
  const hasShape = !options || options.layout.shape !== undefined;
  return (
    <Panel title={t.reading}>
      {options?.isRemembered && <p class="text-muted text-sm">{t.remembered}</p>}
      <EncodingQuestion draft={draft} />
      {worksheets && worksheets.offered.length > 1 && (
        <WorksheetSelect choice={worksheets} onPick={(worksheet) => reread({ worksheet })} />
      )}
      <FormError text={!options || options.doubt?.code === 'shape' ? t.unknownKind : null} />
      {options && <UnusedQuestion key={options.layout.id} {...{ draft, options }} />}
      {options && plan && <ReadingQuestions {...{ draft, options, plan }} />}
      <Labelled
        label={t.kind}
        options={options ? kinds : [CHOOSE, ...kinds]}
        value={options?.layout.shape ? 'matches' : (options?.layout.id ?? '')}
        onPick={(id) =>
          choose({ layout: layouts.find((one) => one.id === id), columns: undefined, event: '' })
        }
      />
      {hasShape && <ShapeQuestion draft={draft} />}
      {options && <Destination draft={draft} options={options} />}
      {options && <Defaults draft={draft} options={options} />}
      <div>
        {options && plan && <UsualPairs {...{ draft, options, plan }} />}
        {options && <Columns key={options.layout.id} draft={draft} options={options} />}
        <FileForm draft={draft} />
      </div>
    </Panel>
  );
}
