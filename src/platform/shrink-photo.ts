import { MAX_PHOTO_LENGTH } from '../domain/core/look.ts';

const SIDE = 160;

/** The middle square of a picture as a small JPEG, which holds none of the file's metadata. */
export async function shrinkPhoto(file: Blob): Promise<string> {
  const picture = await createImageBitmap(file);
  const { width, height } = picture;
  const square = Math.min(width, height);
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No canvas');
  context.imageSmoothingQuality = 'high';
  // A JPEG would show black where the picture is clear.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, SIDE, SIDE);
  context.drawImage(
    picture,
    (width - square) / 2,
    (height - square) / 2,
    square,
    square,
    0,
    0,
    SIDE,
    SIDE,
  );
  picture.close();
  const photo = canvas.toDataURL('image/jpeg', 0.75);
  return photo.length <= MAX_PHOTO_LENGTH ? photo : canvas.toDataURL('image/jpeg', 0.3);
}
