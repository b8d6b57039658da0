import type { ComponentProps, JSX } from 'preact';
import { href } from '../platform/paths.ts';
import { Icon, type IconName } from './Icon.tsx';

const TONES = {
  plain: 'bg-raised text-ink',
  accent: 'bg-accent text-on-accent',
  danger: 'bg-surface text-danger ring-2 ring-danger ring-inset',
  quiet: 'text-muted hover:bg-raised active:bg-raised',
} as const;

const SIZES = {
  normal: 'min-h-11 gap-2 px-3.5 py-1',
  large: 'min-h-13 gap-2 px-4 py-1 text-lg',
  /** The caller sets the padding. */
  bare: 'min-h-11 min-w-11',
} as const;

interface ButtonStyle {
  tone?: keyof typeof TONES;
  size?: keyof typeof SIZES;
  class?: string;
}

export function buttonClass({
  tone = 'plain',
  size = 'normal',
  class: extra = '',
}: ButtonStyle): string {
  return `inline-flex items-center justify-center rounded-xl text-center font-semibold hover:filter-[brightness(1.05)] active:scale-[.97] active:filter-[brightness(.9)] disabled:pointer-events-none disabled:opacity-45 ${TONES[tone]} ${SIZES[size]} ${extra}`;
}

type ButtonProps = ButtonStyle & Omit<ComponentProps<'button'>, keyof ButtonStyle>;

export function Button({ tone, size, class: extra, ...props }: ButtonProps): JSX.Element {
  return <button type="button" {...props} class={buttonClass({ tone, size, class: extra })} />;
}

type LinkProps = ButtonStyle & { to: string } & Pick<
    ComponentProps<'a'>,
    'children' | 'onClick' | 'target'
  >;

export function LinkButton({ to, tone, size, class: extra, ...props }: LinkProps): JSX.Element {
  return <a href={href(to)} {...props} class={buttonClass({ tone, size, class: extra })} />;
}

export function IconButton({
  icon,
  label,
  ...props
}: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return (
    <Button tone="quiet" size="bare" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </Button>
  );
}

/** A small button that has its word under its icon. */
export function ToolButton({
  icon,
  label,
  ...props
}: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return (
    <Button size="bare" class="shrink-0 flex-col px-2 text-xs leading-tight" {...props}>
      <Icon name={icon} />
      {label}
    </Button>
  );
}
