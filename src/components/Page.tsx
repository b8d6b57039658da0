import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { shellText as t } from '../i18n/shell.ts';
import { focusHeading } from './focus-heading.ts';
import { Icon, type IconName } from './Icon.tsx';

export const CARD = 'rounded-2xl bg-surface p-3.5 sm:p-4';
export const FIELD =
  'min-h-11 w-full min-w-0 rounded-xl border-2 border-muted bg-surface px-3 text-base text-ink placeholder:text-muted focus-visible:border-accent focus-visible:outline-1 focus-visible:outline-accent focus-visible:outline-offset-0 aria-invalid:border-danger';

export function useTitle(page: string | null): void {
  useEffect(() => {
    document.title = page ? t.pageTitle(page) : t.appName;
  }, [page]);
  // Before the paint: any later, it could take the focus from what the user has moved on to.
  useLayoutEffect(focusHeading, [page]);
}

interface PageProps {
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, actions, children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <div class="mx-auto flex w-full max-w-6xl flex-col gap-4 px-3 pt-2 pb-8 sm:px-5">
      <div class="flex flex-wrap items-center gap-2">
        <h1 tabIndex={-1} class="mr-auto font-bold text-2xl sm:text-3xl">
          {title}
        </h1>
        {actions}
      </div>
      {children}
    </div>
  );
}

export function Section({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="flex min-w-0 flex-col gap-2">
      <h2 class="font-bold text-lg">{title}</h2>
      {children}
    </section>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  help: string;
  /** Buttons. */
  children?: ComponentChildren;
}

function Explanation({
  icon,
  title,
  help,
  children,
  page,
}: EmptyProps & { page?: boolean }): JSX.Element {
  const Heading = page ? 'h1' : 'h2';
  return (
    <div class="mx-auto flex max-w-sm flex-col items-center gap-3 px-4 py-10 text-center">
      <span class="rounded-full bg-raised p-4 text-accent">
        <Icon name={icon} class="size-8" />
      </span>
      <Heading tabIndex={-1} class="font-bold text-xl">
        {title}
      </Heading>
      <p class="text-muted">{help}</p>
      <div class="mt-1 flex flex-wrap justify-center gap-2">{children}</div>
    </div>
  );
}

export function EmptyState(props: EmptyProps): JSX.Element {
  return <Explanation {...props} />;
}

/** A whole page that explains why there is nothing to show. */
export function MessagePage(props: EmptyProps): JSX.Element {
  useTitle(props.title);
  return <Explanation page {...props} />;
}
