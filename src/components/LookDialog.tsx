import { dequal } from 'dequal';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../domain/core/limits.ts';
import { HUES, type Look, MAX_EMOJI_CODE_UNITS } from '../domain/core/look.ts';
import { characters } from '../domain/core/names.ts';
import { lookText as t } from '../i18n/play.ts';
import { lobbyText } from '../i18n/shell.ts';
import { shrinkPhoto } from '../platform/shrink-photo.ts';
import { Avatar, type AvatarPerson, colourOf } from './Avatar.tsx';
import { Button } from './Button.tsx';
import { FileButton } from './FileButton.tsx';
import { FormDialog } from './FormDialog.tsx';
import { Icon } from './Icon.tsx';
import { FormError, TextField } from './TextField.tsx';

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

interface LookDialogProps {
  person: AvatarPerson;
  onSave: (look: Look) => void;
  onClose: () => void;
}

export function LookDialog({ person, onSave, onClose }: LookDialogProps): JSX.Element {
  const { name, ...saved } = person;
  const [hue, setHue] = useState(saved.hue);
  const [typed, setTyped] = useState(saved.emoji ?? '');
  const [photo, setPhoto] = useState(saved.photo);
  const [problem, setProblem] = useState<string | null>(null);
  const emoji = typed.trim();
  const isEmoji =
    emoji.length <= MAX_EMOJI_CODE_UNITS && characters(emoji).length === 1 && EMOJI.test(emoji);
  const look: Look = { hue, ...(isEmoji && { emoji }), ...(photo && { photo }) };

  const choose = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    input.value = '';
    if (!file) return;
    if (file.size > LIMITS.photoBytes) return setProblem(t.tooLarge);
    setProblem(null);
    await shrinkPhoto(file).then(setPhoto, () => setProblem(t.notAPicture));
  };
  const save = (): string | null => {
    if (emoji && !isEmoji) return t.notAnEmoji;
    if (!dequal(look, saved)) onSave(look);
    onClose();
    return null;
  };

  return (
    <FormDialog title={lobbyText.lookOf(name)} action={t.save} onSubmit={save} onClose={onClose}>
      <div class="flex items-end gap-3">
        <Avatar person={{ name, ...look }} class="size-17 text-2xl" />
        <TextField label={t.emoji} value={typed} onInput={setTyped} />
      </div>
      <fieldset
        aria-label={t.colour}
        class="flex min-w-0 flex-wrap justify-center gap-1 *:basis-[calc(100%/6-0.25rem)]"
      >
        {HUES.toSorted((a, b) => a - b).map((choice, number) => (
          <label
            key={choice}
            style={{ background: colourOf({ hue: choice }) }}
            class="relative grid h-11 min-w-11 place-items-center rounded-full text-black outline-ink has-focus-visible:outline-3"
          >
            <input
              type="radio"
              name="hue"
              aria-label={t.colours[number]}
              checked={choice === hue}
              onChange={() => setHue(choice)}
              class="absolute inset-0 z-1 size-full cursor-pointer opacity-0"
            />
            {choice === hue && <Icon name="check" />}
          </label>
        ))}
      </fieldset>
      <div class="flex flex-wrap gap-2 *:grow">
        <FileButton accept="image/*" onChoose={choose}>
          {t.choosePhoto}
        </FileButton>
        {photo && <Button onClick={() => setPhoto(undefined)}>{t.removePhoto}</Button>}
      </div>
      <FormError text={problem} />
      <p class="text-muted text-sm">{t.photoHelp}</p>
    </FormDialog>
  );
}
