import type { Request } from '../../grammar/batch.js';

export type Steering = Omit<Request, 'challenge'>;

/** The controls as the API takes them. An empty field is left out. */
export function readControls(form: HTMLFormElement): Steering {
  const fields = new FormData(form);
  const text = (name: string): string | undefined => String(fields.get(name) ?? '').trim() || undefined;
  const words = (name: string): string[] | undefined => text(name)?.match(/[^\s,;]+/g) ?? undefined;
  const number = (name: string): number | undefined => (text(name) ? Number(text(name)) : undefined);
  return {
    endWith: text('endWith'),
    include: words('include'),
    topic: text('topic'),
    block: words('block'),
    syllables: number('syllables'),
    scheme: text('scheme'),
    temperature: number('temperature'),
    explicit: fields.has('explicit'),
  };
}
