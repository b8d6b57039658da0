import type { ComponentChildren, JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { useTitle } from '../../components/Page.tsx';
import { clubText as t } from '../../i18n/club.ts';

interface SubPageProps {
  title: string;
  /** The route that it goes back to. */
  back: string;
  backLabel?: string;
  /** In place of the plain heading, and holding the page's `h1`. */
  heading?: ComponentChildren;
  children: ComponentChildren;
}

/** A page one step into the club, without its tabs. */
export function SubPage(props: SubPageProps): JSX.Element {
  const { title, back, backLabel = t.back, heading, children } = props;
  useTitle(title);
  return (
    <div class="mx-auto flex w-full max-w-6xl flex-col gap-3 px-3 pt-2 pb-8 sm:px-5">
      <div class="flex items-center gap-2">
        <LinkButton to={back} size="bare" class="shrink-0">
          <Icon name="previous" />
          <span class="sr-only">{backLabel}</span>
        </LinkButton>
        {heading ?? (
          <h1 tabIndex={-1} class="font-bold text-2xl sm:text-3xl">
            {title}
          </h1>
        )}
      </div>
      {children}
    </div>
  );
}
