import type { JSX } from 'preact';
import { Notice } from '../../components/Notice.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Panel } from '../../components/Panel.tsx';
import { labelOf } from '../../domain/core/names.ts';
import type {
  ImportedPerson,
  Suggestion,
} from '../../domain/formats/sheets/import/resolve-players.ts';
import { formatList } from '../../i18n/format.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { Labelled } from './Labelled.tsx';
import type { DraftProps } from './scope.ts';

const MOST_LISTED = 200;
const PAGE_SIZE = 8;
const UNANSWERED = '?';

function Roll({
  title,
  people,
}: {
  title: string;
  people: readonly ImportedPerson[];
}): JSX.Element | null {
  const names = people.slice(0, MOST_LISTED).map(({ member }) => member.name);
  const more = people.length > MOST_LISTED ? [t.more(people.length - MOST_LISTED)] : [];
  return people.length > 0 ? (
    <details>
      <summary>{title}</summary>
      <p class="text-sm">{formatList([...names, ...more])}</p>
    </details>
  ) : null;
}

export function Names({ draft: { plan, options, choose } }: DraftProps): JSX.Element | null {
  if (!plan || !options) return null;
  const { suggestions, newPlayers, matchedPlayers, traces } = plan;
  if (suggestions.length + newPlayers.length + matchedPlayers.length === 0) return null;
  const question = ({
    key,
    name,
    candidates,
    chosen,
    open,
    remembered,
  }: Suggestion): JSX.Element => (
    <Labelled
      key={key}
      label={t.whoIs(name)}
      options={[
        ...(open ? [[UNANSWERED, t.chooseOne] as const] : []),
        ['', t.somebodyNew(candidates.map(({ member }) => labelOf(member)))],
        ...candidates.map(
          (one) => [one.key, t.sameAs(labelOf(one.member), remembered && one === chosen)] as const,
        ),
      ]}
      value={options.choices.get(key) ?? chosen?.key ?? (open ? UNANSWERED : '')}
      onPick={(id) => choose({ choices: new Map(options.choices).set(key, id) })}
    />
  );
  return (
    <Panel title={t.names}>
      {traces.k && <Notice text={t.setsK(traces.k.before, traces.k.after)} />}
      {traces.start && <Notice text={t.setsStart(traces.start.before, traces.start.after)} />}
      {suggestions.length > 0 && (
        <Paged label={t.names} items={suggestions} size={PAGE_SIZE}>
          {(page) => (
            <div class="grid grid-cols-1 gap-2 rounded-xl bg-raised p-2.5">
              <p class="text-sm">{t.nearHelp}</p>
              {page.map(question)}
            </div>
          )}
        </Paged>
      )}
      <div>
        <Roll title={t.newPlayers(newPlayers.length)} people={newPlayers} />
        <Roll title={t.matchedPlayers(matchedPlayers.length)} people={matchedPlayers} />
      </div>
    </Panel>
  );
}
