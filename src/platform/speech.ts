/** Only a voice on the device: one on a server fails in a field, and would be sent the names. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ lang, localService }) => localService !== false && lang.startsWith(language),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

export function canSpeak(language: string): boolean {
  return voiceFor(language) !== undefined;
}

/** Browsers list their voices some time after the page has loaded. */
export function watchVoices(onChange: () => void): () => void {
  globalThis.speechSynthesis?.addEventListener?.('voiceschanged', onChange);
  return () => globalThis.speechSynthesis?.removeEventListener?.('voiceschanged', onChange);
}

/** Cuts off what was being said, which is out of date by now. */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice.lang;
  if (voice instanceof SpeechSynthesisVoice) utterance.voice = voice;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
