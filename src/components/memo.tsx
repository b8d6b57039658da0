import type { FunctionComponent } from 'preact';
import { useMemo } from 'preact/hooks';

/** Draws again only when a prop is not the same value. preact/compat's would bring the rest of it. */
export function memo<Props extends object>(
  View: FunctionComponent<Props>,
): FunctionComponent<Props> {
  return (props) => useMemo(() => <View {...props} />, Object.entries(props).flat());
}
