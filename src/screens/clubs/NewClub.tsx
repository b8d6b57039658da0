import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useLoaded } from '../../components/use-loaded.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { accountStore, refreshAccount } from '../../store/account/session.ts';
import { createClub, suggestSlug } from '../../store/clubs/joining.ts';
import { clubHref } from '../../store/clubs/on-device.ts';
import { useStore } from '../../store/use-store.ts';
import { AccountCard } from '../account/AccountCard.tsx';
import { Checkbox } from '../account/Checkbox.tsx';
import { Field } from '../account/Field.tsx';
import { Form } from '../account/Form.tsx';
import { LogInFirst } from './LogInFirst.tsx';

function ClubForm(): JSX.Element {
  const id = useId();
  const [name, setName] = useState('');
  const [typedSlug, setSlug] = useState<string>();
  const [isPublic, setPublic] = useState(false);
  const slug = typedSlug ?? suggestSlug(name);
  return (
    <Form action={t.createClub} onSubmit={() => createClub(name, slug, isPublic)}>
      <Field name="name" autocomplete="off" label={t.clubName} value={name} onInput={setName} />
      <Field
        name="slug"
        label={t.address}
        value={slug}
        describedBy={`${id}-slug`}
        onInput={setSlug}
      />
      <p id={`${id}-slug`} class="-mt-2 text-muted text-sm">
        {t.addressHelp(location.host + clubHref({ slug: slug.trim().toLowerCase() || '…' }, ''))}
      </p>
      <Checkbox
        label={t.isPublic}
        checked={isPublic}
        describedBy={`${id}-public`}
        onChange={setPublic}
      />
      <p id={`${id}-public`} class="-mt-3 text-muted text-sm">
        {t.publicHelp}
      </p>
    </Form>
  );
}

export function NewClub(): JSX.Element {
  const account = useStore(accountStore, (state) => state.account);
  const hasAsked = useLoaded(() => refreshAccount().then(() => true), []);
  return (
    <AccountCard title={t.newClub} help={t.clubsHelp}>
      {account ? <ClubForm /> : hasAsked && <LogInFirst route="/clubs/new" />}
    </AccountCard>
  );
}
