import type { JSX } from 'preact';
import { initials } from '../domain/core/names.ts';
import { type AvatarPerson, backgroundOf } from './Avatar.tsx';
import './faces.css';

interface FacesProps {
  /** Null is a seat that nobody has yet. */
  people: readonly (AvatarPerson | null)[];
  /** A face is twice as tall as this text. */
  class?: string;
}

/** Overlapping avatars. CSS draws their initials, so that a copied table has only the names. */
export function Faces({ people, class: size = '' }: FacesProps): JSX.Element {
  return (
    <span aria-hidden="true" class={`faces ${size}`}>
      {people.map((person, seat) =>
        person ? (
          <span
            key={seat}
            data-initials={person.photo ? '' : (person.emoji ?? initials(person.name))}
            style={{ background: backgroundOf(person) }}
          />
        ) : (
          <span key={seat} />
        ),
      )}
    </span>
  );
}
