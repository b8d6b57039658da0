import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Switch } from '../../components/Switch.tsx';
import { language } from '../../i18n/language.ts';
import { gameText as t } from '../../i18n/play.ts';
import { canSpeak, speak, watchVoices } from '../../platform/speech.ts';
import { useVoiceFlag } from './use-voice.ts';

export function VoiceSwitch(): JSX.Element | null {
  const [on, setOn] = useVoiceFlag();
  const [available, setAvailable] = useState(() => canSpeak(language()));
  useEffect(() => watchVoices(() => setAvailable(canSpeak(language()))), []);
  if (!available) return null;

  const change = (wanted: boolean): void => {
    setOn(wanted);
    // On iOS the first speech has to come straight from a tap.
    if (wanted) speak(t.voiceOn, language());
  };
  return <Switch label={t.voice} help={t.voiceHelp} checked={on} onChange={change} />;
}
