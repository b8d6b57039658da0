import type { JSX } from 'preact';
import { Panel } from '../../components/Panel.tsx';

interface GuideSectionsProps {
  sections: readonly { heading: string; points: readonly string[] }[];
}

export function GuideSections({ sections }: GuideSectionsProps): JSX.Element {
  return (
    <div class="grid gap-3">
      {sections.map(({ heading, points }) => (
        <Panel key={heading} title={heading}>
          <ul class="grid list-disc gap-1.5 pl-5 marker:text-accent">
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </Panel>
      ))}
    </div>
  );
}
