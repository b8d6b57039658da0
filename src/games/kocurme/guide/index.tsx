import type { JSX } from 'preact';
import { Page } from '../../../components/Page.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { kocurmeGuideText as t } from '../../../i18n/other-games.ts';
import { OPENING } from '../rules/board.ts';
import { sowingOf } from '../rules/sow.ts';
import { WoodPicture } from '../ui/Wood.tsx';

/** Each picture is drawn by playing its move, so it cannot disagree with the rules. */
const EXAMPLES = {
  sowing: { wells: OPENING, pit: 0 },
  extra: { wells: OPENING, pit: 3 },
  even: { wells: [2, 5, 1, 4, 3, 4, 5, 2, 3, 6, 1, 4, 2, 6], pit: 5 },
  empty: { wells: [4, 3, 2, 0, 5, 1, 8, 2, 3, 7, 1, 4, 2, 6], pit: 1 },
  end: { wells: [0, 0, 0, 0, 0, 1, 19, 2, 0, 3, 0, 1, 2, 20], pit: 5 },
};

function Lesson({ name }: { name: keyof typeof EXAMPLES }): JSX.Element {
  const { wells, pit } = EXAMPLES[name];
  const { heading, text } = t.lessons[name];
  const sowing = sowingOf(wells, pit, false);
  const marks = new Map(sowing.captured.map((well) => [well, 'captured' as const]));
  return (
    <Panel title={heading}>
      <p>{text}</p>
      <WoodPicture
        label={t.before(heading)}
        wells={wells}
        viewer={0}
        preview={sowing}
        lastPlayed={pit}
      />
      <p aria-hidden="true" class="-my-1 text-center text-muted text-sm">
        {t.becomes}
      </p>
      <WoodPicture label={t.after(heading)} wells={sowing.after} viewer={0} marks={marks} />
    </Panel>
  );
}

export function Guide(): JSX.Element {
  return (
    <Page title={t.title}>
      <p class="text-lg">{t.intro}</p>
      <div class="grid grid-cols-1 items-start gap-3 md:grid-cols-2">
        {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => (
          <Lesson key={name} name={name} />
        ))}
      </div>
    </Page>
  );
}
