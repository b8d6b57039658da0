import { characters } from '../../domain/core/names.ts';
import { CLOSE, OPEN } from '../../i18n/isolate.ts';

export interface Font {
  size: number;
  weight: number;
}

interface TextStyle extends Font {
  colour: string;
  align?: CanvasTextAlign;
  /** Longer text ends in an ellipsis. */
  width?: number;
}

export const FAMILY = '"Bricolage Grotesque Variable", system-ui, sans-serif';

/** How many isolated names are still open at the end of a piece of text. */
function stillOpen(text: string): number {
  return Math.max(0, text.split(OPEN).length - text.split(CLOSE).length);
}

/** Collects drawing steps, so that the picture's height is known before it is painted. */
export class Painter {
  private readonly canvas = document.createElement('canvas');
  private readonly context: CanvasRenderingContext2D;
  private readonly steps: (() => void)[] = [];

  constructor() {
    const context = this.canvas.getContext('2d');
    if (!context) throw new Error('No canvas');
    this.context = context;
  }

  private use({ size, weight }: Font): void {
    this.context.font = `${weight} ${size}px ${FAMILY}`;
  }

  measure(text: string, font: Font): number {
    this.use(font);
    return this.context.measureText(text).width;
  }

  /** Cuts between characters as people count them, so never inside an emoji. */
  fit(text: string, font: Font, width: number): string {
    if (this.measure(text, font) <= width) return text;
    const kept = characters(text);
    const cut = (): string => `${kept.join('').trimEnd()}…`;
    while (kept.length > 1 && this.measure(cut(), font) > width) kept.pop();
    return cut() + CLOSE.repeat(stillOpen(cut()));
  }

  /** Breaks at spaces where it can, and otherwise between characters, as Japanese needs. */
  wrap(text: string, font: Font, width: number): string[] {
    const pieces = text
      .split(/(?= )/)
      .flatMap((word) => (this.measure(word, font) > width ? characters(word) : word));
    const lines = [''];
    for (const piece of pieces) {
      const longer = lines.at(-1) + piece;
      if (this.measure(longer, font) <= width) lines[lines.length - 1] = longer;
      else lines.push(OPEN.repeat(stillOpen(lines.at(-1) ?? '')) + piece.trimStart());
    }
    return lines;
  }

  /** `y` is the middle of the line. */
  text(text: string, x: number, y: number, style: TextStyle): void {
    const fitted = this.fit(text, style, style.width ?? Infinity);
    this.steps.push(() => {
      this.use(style);
      this.context.fillStyle = style.colour;
      this.context.textAlign = style.align ?? 'left';
      this.context.fillText(fitted, x, y + style.size * 0.34);
    });
  }

  box(x: number, y: number, width: number, height: number, radius: number, colour: string): void {
    const path = new Path2D();
    path.roundRect(x, y, width, height, radius);
    this.shape(path, colour);
  }

  shape(path: Path2D, colour: string): void {
    this.steps.push(() => {
      this.context.fillStyle = colour;
      this.context.fill(path);
    });
  }

  async toPng(width: number, height: number, background: string): Promise<Blob> {
    Object.assign(this.canvas, { width, height: Math.ceil(height) });
    this.context.fillStyle = background;
    this.context.fillRect(0, 0, width, this.canvas.height);
    for (const step of this.steps) step();
    const blob = await new Promise<Blob | null>((resolve) =>
      this.canvas.toBlob(resolve, 'image/png'),
    );
    if (!blob) throw new Error('The picture could not be encoded');
    return blob;
  }
}
